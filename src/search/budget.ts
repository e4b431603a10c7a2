import type { Hit, SearchPage } from "./types.ts";

/** Code takes more tokens than prose, so a budget assumes fewer bytes a token than the usual four. */
const BYTES_PER_TOKEN = 3.5;

/** What surrounds the hits in any rendering. */
const FRAME_BYTES = 110;

/** The most that a hit takes in any rendering: its JSON, line numbers, and longer code fences. */
function bytesOf(hit: Hit): number {
  const count = (pattern: RegExp): number => hit.snippet?.match(pattern)?.length ?? 0;
  return new TextEncoder().encode(JSON.stringify(hit)).length + 1 + 9 * count(/\n/g) +
    count(/```+/g) * 8;
}

function shortened(hit: Hit): Hit | undefined {
  if (hit.snippet === undefined) return undefined;
  const { snippet, snippetStart: _, ...bare } = hit, cut = snippet.lastIndexOf("\n");
  return cut < 0 ? bare : { ...hit, snippet: snippet.slice(0, cut) };
}

/** The first hits of a page that fit in `maxTokens`. The last may lose the end of its snippet. */
export function fitBudget(page: SearchPage, maxTokens: number): SearchPage {
  let left = maxTokens * BYTES_PER_TOKEN - FRAME_BYTES;
  const hits: Hit[] = [];
  for (const full of page.hits) {
    let hit: Hit | undefined = full;
    while (hit && bytesOf(hit) > left) hit = shortened(hit);
    if (hit) hits.push(hit), left -= bytesOf(hit);
    if (hit !== full) break;
  }
  return { hits, truncated: page.truncated || hits.length < page.hits.length };
}
