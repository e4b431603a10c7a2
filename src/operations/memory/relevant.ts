import type { QueryVector } from "../../indexer/semantics.ts";
import type { Snapshot } from "../../indexer/snapshot.ts";
import type { Memory } from "../../memory/types.ts";
import type { Style } from "../../render/style.ts";
import type { Call } from "../operation.ts";
import { hasMemories } from "./pointing.ts";
import { renderMemory } from "./render.ts";

export type { Memory };

/**
 * Prepares to find the memories that are relevant to a query, the best first. With `only`, the
 * search is for memories alone, and weaker matches count too.
 */
export async function relevantMemories(
  call: Call,
  query: string,
  vector: QueryVector | undefined,
  options: { limit: number; only: boolean },
): Promise<(snapshot: Snapshot) => Memory[]> {
  if (!hasMemories(call)) return () => [];
  const { prepareSearch } = await import("../../memory/search.ts");
  return await prepareSearch(call.workspace, call, query, vector, options);
}

/** The paragraphs that show `memories` whole, the first with a heading; none if there are none. */
export function renderMemories(memories: Memory[], style: Style): string[] {
  return memories.map((memory, i) =>
    (i === 0 ? `${style.heading("Memories")}\n` : "") + renderMemory(memory, style)
  );
}
