/** How a failure should be treated; the CLI turns it into an exit code and HTTP into a status. */
export type ErrorKind = "runtime" | "usage" | "no-index" | "retry";

/** What a {@linkcode DowseError} may carry besides its code and message. */
export interface ErrorDetails {
  /** What the user can do about it. */
  hint?: string;
  /** Defaults to `runtime`. */
  kind?: ErrorKind;
  /** The lower-level failure. */
  cause?: unknown;
}

/** The one error type. Its message names the action and the value, and its hint the remedy. */
export class DowseError extends Error {
  /** Always `DowseError`. */
  override readonly name = "DowseError";
  /** A stable kebab-case name for programs to test, such as `bad-setting`. */
  readonly code: string;
  /** What the user can do about it. */
  readonly hint: string | undefined;
  /** How the failure should be treated. */
  readonly kind: ErrorKind;

  /** Makes an error from its code and message. */
  constructor(code: string, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.hint = details.hint;
    this.kind = details.kind ?? "runtime";
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
