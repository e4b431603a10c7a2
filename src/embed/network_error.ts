import { messageOf } from "../errors.ts";

/** Why a `fetch` failed: its innermost cause, without the URL, which may hold a secret. */
export function networkReason(error: unknown): string {
  while (error instanceof Error && error.cause) error = error.cause;
  return messageOf(error).replace(/^error sending request .*?\bhttps?:\S*?(?: \(\S+\))?: /, "");
}
