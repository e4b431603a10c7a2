import type { Progress } from "../call.ts";
import type { Memory } from "../memory/types.ts";
import type { MemoryListResult } from "../operations/memory/list.ts";
import type { StatusResult } from "../operations/status.ts";
import type { Hit } from "../search/types.ts";

/** What a cursor can rest on. */
export type Item = { memory: Memory } | { hit: Hit };

/** All that the dashboard shows. Results are those of the operations, made printable. */
export interface State {
  status?: StatusResult;
  list?: MemoryListResult;
  /** The row of the memory table that is selected. */
  cursor: number;
  /** Set while a search is on the screen. `items` is undefined until it has an answer. */
  search?: { query: string; typing: boolean; items?: Item[]; more?: boolean; cursor: number };
  /** Set while an item or the help covers the screen. */
  page?: { item?: Item; scroll: number };
  /** What is being worked on. */
  busy?: { label: string; progress?: Progress };
  /** Shown in place of the keys, until the next one is pressed. */
  notice?: { text: string; tone: "good" | "warn" | "bad" };
}

/** The item under the cursor. */
export function selected({ search, list, cursor }: State): Item | undefined {
  if (search) return search.items?.[search.cursor];
  const memory = list?.memories[cursor];
  return memory && { memory };
}

/** `value`, kept within 0 and `most`. */
export function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}
