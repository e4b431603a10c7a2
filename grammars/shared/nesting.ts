import { DowseError } from "../../src/errors.ts";

/** Makes a file plain text if its braces nest over `limit` deep, which a scanner cannot hold. */
export function refuseDeepBraces(text: string, limit: number): string {
  let depth = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === 125 && depth > 0) depth--;
    else if (code === 123 && ++depth > limit) {
      throw new DowseError("too-deep", `it has over ${limit} levels of braces`);
    }
  }
  return text;
}
