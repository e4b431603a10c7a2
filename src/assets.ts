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

/**
 * Loads a package's module at once, where an `import()` cannot be awaited. A build carries it as
 * `assets/modules/NAME.cjs`; otherwise `resolve` gives its URL.
 */
export function requireModule<Module>(name: string, resolve: () => string): Module {
  const path = bundledAsset("modules", `${name}.cjs`) ??
    process.getBuiltinModule("node:url").fileURLToPath(resolve());
  return process.getBuiltinModule("node:module").createRequire(path)(path);
}

/** Never called. Deno downloads only the packages that some module imports. */
export const REQUIRED_PACKAGES = (): Promise<unknown> => import("picomatch");
