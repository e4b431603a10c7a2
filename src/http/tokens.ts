import { createHash, randomBytes } from "node:crypto";
import { join } from "node:path";
import { DowseError, messageOf } from "../errors.ts";
import { exists } from "../real_path.ts";

/** What fits in an `Authorization` header. */
export const TOKEN_SHAPE = /^[!-~]+$/;

/** 256 random bits, with a prefix that secret scanners can be taught. */
export function newToken(): string {
  return `dowse_${randomBytes(32).toString("base64url")}`;
}

/** A token's SHA-256. All have one length, so they can be compared in constant time. */
export function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}

/** The token of a start that names none. It is made once, in a file that only the user can read. */
export function ownToken(home: string): { token: string; path: string } {
  const path = join(home, "http_token");
  try {
    if (!exists(path)) {
      Deno.mkdirSync(home, { recursive: true, mode: 0o700 });
      Deno.writeTextFileSync(path, `${newToken()}\n`, { createNew: true, mode: 0o600 });
    }
    const { mode, uid } = Deno.statSync(path);
    if (Deno.build.os !== "windows" && (mode! & 0o077 || uid !== Deno.uid())) {
      throw new Error("other users have access to it");
    }
    const token = Deno.readTextFileSync(path).trim();
    if (!TOKEN_SHAPE.test(token)) throw new Error("it holds no token");
    return { token, path };
  } catch (error) {
    throw new DowseError("bad-token-file", `Cannot keep a token in ${path}: ${messageOf(error)}`, {
      hint: "Delete the file to get a new token, or set DOWSE_HTTP_TOKEN.",
    });
  }
}
