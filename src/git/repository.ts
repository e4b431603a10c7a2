import { dirname, join, resolve } from "node:path";
import { ifPossible } from "../real_path.ts";

/** Where a git working tree and its data are. All paths are absolute. */
export interface Repository {
  /** The top of the working tree. */
  top: string;
  /** Holds this working tree's `HEAD` and index. */
  gitDir: string;
  /** Holds the objects and settings; differs from `gitDir` only in a linked worktree. */
  commonDir: string;
}

/** The text of one of git's one-line files. */
function readPointer(path: string): string | undefined {
  const info = ifPossible(() => Deno.statSync(path));
  if (!info?.isFile || info.size > 8192) return undefined;
  return ifPossible(() => Deno.readTextFileSync(path).trim());
}

/** The repository whose working tree starts exactly at `top`. */
export function repositoryAt(top: string): Repository | undefined {
  const marker = join(top, ".git");
  const info = ifPossible(() => Deno.statSync(marker));
  if (!info) return undefined;
  const target = info.isDirectory ? marker : readPointer(marker)?.match(/^gitdir: *(.+)/)?.[1];
  if (!target) return undefined;
  const gitDir = resolve(top, target);
  if (info.isDirectory && !ifPossible(() => Deno.lstatSync(join(gitDir, "HEAD")))) return undefined;
  // A worktree that was moved or copied has lost its `commondir`, but is still a worktree.
  const common = readPointer(join(gitDir, "commondir")) ??
    (/[\\/]\.git[\\/]worktrees[\\/][^\\/]+$/.test(gitDir) ? "../.." : ".");
  return { top, gitDir, commonDir: resolve(gitDir, common) };
}

/** The nearest repository, worktree or submodule around `dir`. It starts no process. */
export function findRepository(dir: string): Repository | undefined {
  for (let folder = resolve(dir);; folder = dirname(folder)) {
    const repository = repositoryAt(folder);
    if (repository || folder === dirname(folder)) return repository;
  }
}
