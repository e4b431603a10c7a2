import { basename, dirname, join, relative, resolve } from "node:path";
import type { Reporter } from "../call.ts";
import { findRepository } from "../git/repository.ts";
import { isTracked } from "../git/tracked.ts";
import { swallowed } from "../log.ts";
import { exists, ifPossible, isInside, realPathOf } from "../real_path.ts";
import { copyStore } from "../store/copy_store.ts";
import { lock, type LockWait } from "../store/lock.ts";
import type { Store } from "../store/store.ts";

/** Starts from the store at `from`. The next run of the indexer checks it against the files. */
export async function seedStore(
  store: Store,
  from: string,
  reporter: Reporter,
  wait: LockWait,
): Promise<void> {
  const path = realPathOf(resolve(from));
  if (path === realPathOf(store.path)) return;
  using _writer = await lock(store.path, "index", wait);
  using _embedding = await lock(store.path, "embed", wait);
  if (copyStore(path, store)) return;
  reporter.warn(`Another version of dowse built ${from}, so every file is parsed again.`);
}

/** The top of the main checkout and of the linked worktree around `root`, if each knows the other. */
function checkoutsAround(root: string): { main: string; linked: string } | undefined {
  const { top, gitDir, commonDir } = findRepository(root) ?? {};
  if (!top || !gitDir || !commonDir || basename(commonDir) !== ".git") return undefined;
  const back = ifPossible(() => Deno.readTextFileSync(join(gitDir, "gitdir")).trim());
  if (!back || !isInside(commonDir, gitDir)) return undefined;
  const mutual = realPathOf(resolve(gitDir, back)) === realPathOf(join(top, ".git"));
  return mutual ? { main: dirname(commonDir), linked: top } : undefined;
}

/** Fills a linked worktree's new store from the one at the same place in its main checkout. */
export async function seedWorktree(root: string, store: Store): Promise<void> {
  const checkouts = checkoutsAround(root);
  if (!checkouts || !isInside(checkouts.linked, store.path)) return;
  const from = join(checkouts.main, relative(checkouts.linked, store.path));
  try {
    if (exists(from) && !await isTracked(checkouts.main, from)) copyStore(from, store);
  } catch (error) {
    swallowed("starting from the main checkout's store", error);
  }
}
