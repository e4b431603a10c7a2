import { join } from "node:path";
import { exists } from "./real_path.ts";

/**
 * The path of a file or folder that a build carries, or undefined where there is none: a checkout
 * and the published modules take theirs from packages and the hub. A build's modules lie side by
 * side in one folder, next to `assets`, both on disk and inside a binary.
 */
export function bundledAsset(...names: string[]): string | undefined {
  const path = import.meta.dirname && join(import.meta.dirname, "..", "assets", ...names);
  return path && exists(path) ? path : undefined;
}
