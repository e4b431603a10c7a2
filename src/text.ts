import { legacyHookDecode } from "@exodus/bytes/encoding.js";

/** Bytes as text. A byte order mark decides the encoding, and is dropped; else `encoding` does. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  return legacyHookDecode(bytes, encoding);
}
