import type { Style } from "../render/style.ts";
import { catalogOf } from "../store/files.ts";
import type { Store } from "../store/store.ts";

/** A file, or a folder ending in `/`, and why it is left out. */
export interface LeftOut {
  /** Relative to the root. */
  path: string;
  /** Such as `binary` or `secret`. */
  reason: string;
}

/** What the last walk skipped by name, and what was then skipped for its content. */
export function skippedFiles(store: Store): LeftOut[] {
  const found = store.meta<LeftOut[]>("skipped") ?? [];
  for (const { path, skipped } of catalogOf(store).byId.values()) {
    if (skipped !== null) found.push({ path, reason: skipped });
  }
  return found.sort((a, b) => a.path < b.path ? -1 : 1);
}

/** A line for each reason, with its first few paths. */
export function renderLeftOut(title: string, files: LeftOut[], style: Style, most = 2): string[] {
  const reasons = [...Map.groupBy(files, ({ reason }) => reason)].map(([reason, group]) => {
    const rest = group.length > most ? ` and ${group.length - most} more` : "";
    const paths = group.slice(0, most).map(({ path }) => path).join(", ");
    return style.item(`${reason}: ${style.dim(paths + rest)}`);
  });
  return files.length === 0 ? [] : [`${title} (${files.length}):`, ...reasons];
}
