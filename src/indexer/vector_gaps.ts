import type { Settings } from "../config/settings.ts";
import { catalogOf, type FileEntry, indexedFiles } from "../store/files.ts";
import type { Store } from "../store/store.ts";

/** A file whose first `count` chunks should have vectors, and do not have just those. */
export interface Gap {
  file: FileEntry;
  count: number;
}

/** Which files lack vectors of `model`, and how many chunks the caps leave without one. */
export function vectorGaps(
  store: Store,
  model: string,
  { max_chunks, max_total_chunks }: Settings,
): { gaps: Gap[]; capped: number } {
  const gaps: Gap[] = [];
  let left = max_total_chunks || Infinity, capped = 0;
  for (const file of max_total_chunks ? indexedFiles(store) : catalogOf(store).byId.values()) {
    const count = Math.min(file.chunks, max_chunks || Infinity, left);
    left -= count, capped += file.chunks - count;
    if ((file.model === model ? file.vectors : 0) !== count) gaps.push({ file, count });
  }
  return { gaps, capped };
}
