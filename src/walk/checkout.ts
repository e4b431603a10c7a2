import { join, resolve } from "node:path";
import { git, type Repository, trackedPaths } from "../git/mod.ts";
import { swallowed } from "../log.ts";
import { type Environment, userFolder } from "../real_path.ts";
import { readRules, type Rules } from "./rules.ts";

/** What a walk needs to know of one repository. */
export interface Checkout {
  /** The user's global ignore file, then `info/exclude`. */
  rules: Rules[];
  /** git's `core.ignoreCase`. */
  ignoreCase: boolean;
  /** Whether git tracks the file, or a file in the folder (with a final `/`), at an absolute path. */
  tracks(path: string): Promise<boolean>;
}

/** Records that the listing depends on the file at an absolute path, whether or not it exists. */
export type Witness = (path: string) => void;

/** `path` as the walk spells folders: with `/` between names and at the end. */
export function asFolder(path: string): string {
  return (Deno.build.os === "windows" ? path.replaceAll("\\", "/") : path).replace(/\/?$/, "/");
}

/** git's settings for `top`, by lower-case key. Each file that they come from is witnessed. */
async function readConfig(top: string, env: Environment, witness: Witness) {
  const values = new Map<string, string>();
  try {
    const listing = await git(top, ["config", "-z", "--list", "--show-origin"], { env });
    for (
      const [, file, key, value] of listing.matchAll(/file:([^\0]+)\0([^\n\0]+)\n?([^\0]*)\0/g)
    ) {
      witness(resolve(top, file));
      if (/^include(if\..*)?\.path$/.test(key)) {
        witness(expand(value, resolve(top, file, ".."), env));
      }
      values.set(key, value);
    }
  } catch (error) {
    swallowed("reading git's settings", error);
  }
  return values;
}

function expand(path: string, base: string, env: Environment): string {
  return resolve(base, path.replace(/^~(?=\/)/, () => userFolder(env) ?? "~"));
}

async function trackedSet(dir: string, env: Environment): Promise<Set<string>> {
  const paths = await trackedPaths(dir, [], env);
  const tracked = new Set(paths);
  for (const path of paths) {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1)) {
      const folder = path.slice(0, end);
      if (tracked.has(folder)) break;
      tracked.add(folder);
    }
  }
  return paths.length > 0 ? tracked.add("") : tracked;
}

/** Opens `repository` for a walk of the `folder` in it. Without git, only its files are read. */
export async function openCheckout(
  { top, gitDir, commonDir }: Repository,
  folder: string,
  env: Environment,
  witness: Witness,
): Promise<Checkout> {
  const user = userFolder(env);
  const xdg = env.XDG_CONFIG_HOME || (user && join(user, ".config"));
  const configFiles = [
    join(commonDir, "config"),
    env.GIT_CONFIG_GLOBAL || (user && join(user, ".gitconfig")),
    xdg && join(xdg, "git", "config"),
  ];
  for (const path of configFiles) if (path) witness(path);
  const config = await readConfig(top, env, witness);
  const ignoreCase = /^(true|yes|on|1|)$/i.test(config.get("core.ignorecase") ?? "false");
  const global = config.get("core.excludesfile") ?? (xdg && join(xdg, "git", "ignore"));
  const ruleFiles = [
    ...global ? [expand(global, top, env)] : [],
    join(commonDir, "info", "exclude"),
  ];
  ruleFiles.forEach((path) => witness(path));

  let tracked: Set<string> | undefined;
  return {
    ignoreCase,
    rules: ruleFiles.flatMap((path) =>
      readRules(path, { base: asFolder(top), owner: "git", ignoreCase })
    ),
    async tracks(path) {
      // Asked only about what would be left out, so the index often does not matter at all.
      if (!tracked) {
        witness(join(gitDir, "index"));
        tracked = await trackedSet(folder, env);
      }
      const name = path.slice(folder.length).replace(/\/$/, "");
      // On macOS, git composes the accents that the file system keeps apart.
      return tracked.has(name) || tracked.has(name.normalize());
    },
  };
}
