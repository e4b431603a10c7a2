import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { DowseError, messageOf } from "./errors.ts";
import { type Environment, ifPossible, isInside, isTooWide, realPathOf } from "./real_path.ts";

/** Where and how a subprocess runs. */
export interface ProcessOptions
  extends Pick<Deno.CommandOptions, "stdin" | "stdout" | "stderr" | "signal"> {
  /** The repository. No program is looked for inside it. */
  root: string;
  /** Defaults to `root`. */
  cwd?: string;
  /** The whole environment; defaults to this process's. */
  env?: Environment;
}

const WINDOWS = Deno.build.os === "windows";

function isTrusted(path: string, root: string, env: Environment): boolean {
  return isTooWide(root, env) || !isInside(root, path);
}

/** The folders of `PATH` that neither the repository nor the current folder controls. */
function searchPath(root: string, env: Environment): string[] {
  const current = ifPossible(() => Deno.realPathSync("."));
  return (env.PATH ?? env.Path ?? "").split(delimiter).filter((folder) => {
    const real = isAbsolute(folder) && ifPossible(() => Deno.realPathSync(folder));
    if (!real || real === current) return false;
    // npx adds the `node_modules/.bin` of the current folder and of each folder above it.
    if (basename(folder) === ".bin" && basename(dirname(folder)) === "node_modules") {
      const owner = realPathOf(dirname(dirname(folder)));
      const around = [root, current ?? root].some((place) => isInside(owner, place));
      if (around && !isTooWide(owner, env)) return false;
    }
    return isTrusted(folder, root, env) && isTrusted(real, root, env);
  });
}

/** The file that {@linkcode startProcess} would run for `program`: a bare name or absolute path. */
export function findProgram(
  program: string,
  root: string,
  env: Environment = Deno.env.toObject(),
): string | undefined {
  const runs = (path: string) => {
    const info = ifPossible(() => Deno.statSync(path));
    return !!info?.isFile && (WINDOWS || ((info.mode ?? 0) & 0o111) !== 0);
  };
  if (isAbsolute(program)) return runs(program) ? program : undefined;
  if (program !== basename(program)) return undefined;
  const realRoot = realPathOf(root);
  const names = WINDOWS ? [".exe", ".cmd", ".bat", ""].map((end) => program + end) : [program];
  return searchPath(realRoot, env)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => runs(path) && isTrusted(realPathOf(path), realRoot, env));
}

/**
 * Starts every subprocess, with no shell. The child gets the same cleaned `PATH` that found it,
 * and none of dowse's secrets. Its output is piped and its input empty, unless `options` differ.
 */
export function startProcess(
  program: string,
  args: string[],
  { root, cwd = root, env = Deno.env.toObject(), ...streams }: ProcessOptions,
): Deno.ChildProcess {
  const path = findProgram(program, root, env);
  if (!path) {
    throw new DowseError("program-missing", `Cannot find the program "${program}"`, {
      hint: "Install it in a folder on PATH that is outside the project.",
    });
  }
  const inherited = Object.entries(env).filter((entry): entry is [string, string] =>
    entry[1] !== undefined && !/^(PATH|DOWSE_API_KEY|DOWSE_HTTP_TOKEN)$/i.test(entry[0])
  );
  try {
    return new Deno.Command(path, {
      args,
      cwd,
      clearEnv: true,
      env: {
        ...Object.fromEntries(inherited),
        PATH: searchPath(realPathOf(root), env).join(delimiter) || dirname(path),
      },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
      ...streams,
    }).spawn();
  } catch (cause) {
    throw new DowseError("program-failed", `Cannot start ${path}: ${messageOf(cause)}`, { cause });
  }
}
