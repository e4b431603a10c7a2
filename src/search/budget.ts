import type { Hit, SearchPage } from "./types.ts";

/** Code takes more tokens than prose, so a budget assumes fewer bytes a token than the usual four. */
const BYTES_PER_TOKEN = 3.5;

/** What surrounds the hits in any rendering. */
const FRAME_BYTES = 124;

/** Memories may take this much of a budget that hits want too. */
const MEMORY_SHARE = 0.5;

/** The most that a part takes in any rendering: its JSON, and its text's indents and code fences. */
function bytesOf(part: object, text = ""): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return new TextEncoder().encode(JSON.stringify(part)).length + 1 + 9 * count(/\n/g) +
    count(/```+/g) * 8;
}

function shortened({ relations, ...hit }: Hit): Hit | undefined {
  if (relations) return hit;
  if (hit.snippet === undefined) return undefined;
  const { snippet, snippetStart: _, ...bare } = hit, cut = snippet.lastIndexOf("\n");
  return cut < 0 ? bare : { ...hit, snippet: snippet.slice(0, cut) };
}

/**
 * The first memories and hits that fit in `maxTokens`. A memory is whole or left out; the last hit
 * may lose the end of its snippet.
 */
export function fitBudget<Memory extends { body: string }>(
  page: SearchPage & { memories: Memory[] },
  maxTokens: number,
): SearchPage & { memories: Memory[] } {
  let left = maxTokens * BYTES_PER_TOKEN - FRAME_BYTES;
  const reserved = page.hits.length > 0 ? left * (1 - MEMORY_SHARE) : 0;
  const memories: Memory[] = [], hits: Hit[] = [];
  for (const memory of page.memories) {
    const bytes = bytesOf(memory, memory.body);
    if (left - bytes < reserved) break;
    memories.push(memory), left -= bytes;
  }
  for (const full of page.hits) {
    let hit: Hit | undefined = full;
    while (hit && bytesOf(hit, hit.snippet) > left) hit = shortened(hit);
    if (hit) hits.push(hit), left -= bytesOf(hit, hit.snippet);
    if (hit !== full) break;
  }
  const cut = hits.length < page.hits.length || memories.length < page.memories.length;
  return { hits, truncated: page.truncated || cut, memories };
}
