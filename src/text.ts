import * as lite from "@exodus/bytes/encoding-lite.js";
import { requireModule } from "./assets.ts";

let full: typeof lite | undefined;

/** The entry point with the legacy tables loads several times slower, so UTF-8 does without it. */
function libraryFor(encoding: string): typeof lite {
  if (encoding === "utf-8") return lite;
  return full ??= requireModule<typeof lite>(
    "encoding",
    () => import.meta.resolve("@exodus/bytes/encoding.js"),
  );
}

/** Bytes as text. A byte order mark decides the encoding, and is dropped; else `encoding` does. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  return libraryFor(encoding).legacyHookDecode(bytes, encoding);
}
