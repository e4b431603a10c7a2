import { DowseError, type ErrorKind } from "../errors.ts";

const BY_KIND: Record<ErrorKind, number> = {
  usage: 400,
  runtime: 500,
  "no-index": 503,
  retry: 503,
};

const BY_CODE: Record<string, number> = {
  "bad-import": 400,
  "unauthorized": 401,
  "forbidden": 403,
  "link-leaves-root": 403,
  "no-such-route": 404,
  "no-such-memory": 404,
  "wrong-method": 405,
  "import-conflict": 409,
  "no-repository": 409,
  "too-large": 413,
  "graph-too-large": 413,
  "closed": 503,
};

/** The HTTP status of a failure. */
export function statusOf({ code, kind }: DowseError): number {
  return BY_CODE[code] ?? (code.startsWith("endpoint-") ? 502 : BY_KIND[kind]);
}

/** The error for a request that is understood, and not allowed. */
export function forbidden(message: string, hint?: string): DowseError {
  return new DowseError("forbidden", message, { hint, kind: "usage" });
}

/** The error for a request past a limit of size. */
export function tooLarge(message: string): DowseError {
  return new DowseError("too-large", message, { hint: "Send less.", kind: "usage" });
}

/** A caller's text, quoted and cut short for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}...` : text);
}
