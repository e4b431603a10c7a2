import { join } from "node:path";
import { ifPossible, isFolder } from "../real_path.ts";

/** Absolute folders whose watches, together, see every folder of a listing. */
export interface WatchPlan {
  /** Watched with all that is below them. */
  deep: string[];
  /** Watched for their own entries only. */
  shallow: string[];
}

/** A left-out folder with no more entries than this in all is cheaper to watch than to go round. */
const SMALL = 400;

/** Folders that are written to all the time, and never indexed. */
const BUSY = [".git", ".dowse"];

function entriesOf(folder: string): Deno.DirEntry[] | undefined {
  return ifPossible(() => [...Deno.readDirSync(folder)]);
}

/** A recursive watch follows links, however far they lead. */
function leadsToFolder(path: string, entry: Deno.DirEntry): boolean {
  return entry.isSymlink && isFolder(path);
}

function isSmall(folder: string, budget = { left: SMALL }): boolean {
  return entriesOf(folder)?.every((entry) => {
    const path = join(folder, entry.name);
    return --budget.left > 0 &&
      (entry.isDirectory ? isSmall(path, budget) : !leadsToFolder(path, entry));
  }) ?? false;
}

/**
 * Covers the `walked` folders (relative to `root`) with few watches, as every event is compared
 * with each of them, yet keeps out of large ignored folders, where inotify needs a watch per folder.
 */
export function planWatch(root: string, walked: Set<string>): WatchPlan {
  const plan: WatchPlan = { deep: [], shallow: [] };
  /** Whether one deep watch will do for `folder`. If not, its watches have been planned. */
  const isWhole = (folder: string, prefix: string): boolean => {
    const entries = entriesOf(folder), parts: string[] = [];
    if (!entries) return false;
    let whole = true;
    for (const entry of entries) {
      if (entry.isFile) continue;
      const path = join(folder, entry.name);
      if (!entry.isDirectory) whole &&= !leadsToFolder(path, entry);
      else if (!walked.has(prefix + entry.name)) {
        whole &&= !BUSY.includes(entry.name) && isSmall(path);
      } else if (isWhole(path, `${prefix}${entry.name}/`)) parts.push(path);
      else whole = false;
    }
    if (!whole) plan.shallow.push(folder), plan.deep = plan.deep.concat(parts);
    return whole;
  };
  if (isWhole(root, "")) plan.deep.push(root);
  // The root comes first, since most events then match at once.
  plan.shallow.reverse();
  return plan;
}
