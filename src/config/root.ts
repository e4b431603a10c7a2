import { DowseError } from "../errors.ts";
import { findRepository } from "../git/repository.ts";
import { type Environment, isFolder, isTooWide } from "../real_path.ts";

/** The real path of the folder that the user named as the root. */
export function namedRoot(path: string): string {
  if (isFolder(path)) return Deno.realPathSync(path);
  throw new DowseError("bad-root", `Cannot use ${path} as the project: there is no such folder`, {
    hint: "Give --project-root an existing folder.",
    kind: "usage",
  });
}

/** The root when the user named none: the agent's folder, else the worktree's top, else `cwd`. */
export function foundRoot(cwd: string, agentFolder: string | undefined, env: Environment): string {
  const start = namedRoot(agentFolder ?? cwd);
  const top = agentFolder ? undefined : findRepository(start)?.top;
  // A home folder kept in git for its dotfiles is not the project of the folders below it.
  const root = [top, start].find((folder) => folder && !isTooWide(folder, env));
  if (root) return root;
  throw new DowseError("root-too-wide", `Cannot take ${start} for a project: it holds too much`, {
    hint: "Run dowse in a project's folder, or name this one with --project-root.",
    kind: "usage",
  });
}
