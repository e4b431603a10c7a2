import { messageOf } from "../errors.ts";
import type { CacheEntry } from "../store/memory_cache.ts";
import { Lexicon } from "../terms/lexicon.ts";
import type { Reading } from "./file.ts";
import { parseMemory } from "./format.ts";
import { HEAD_TERM, keysOf } from "./keys.ts";

/** Turns files into what the cache keeps of them. */
export function entriesOf(readings: [path: string, reading: Reading][]): CacheEntry[] {
  const lexicon = new Lexicon();
  return readings.map(([path, { hash, text, problem }]) => {
    if (!text) return { path, hash, problem };
    try {
      const { body, ...head } = parseMemory(path, text), words = lexicon.termsOf(body);
      const named = lexicon.termsOf([head.title, ...head.tags].join(" "));
      const targets = [...head.links, ...head.evidence.map(({ path }) => path)]
        .map((target) => target.replace(/^(symbol|file):/, ""));
      const terms = new Set([
        ...named.map((term) => HEAD_TERM + term),
        ...named,
        ...words,
        ...lexicon.termsOf([head.id, head.kind, ...targets].join(" ")),
      ]);
      const memory = { head, keys: keysOf(head), terms: [...terms], words: words.length };
      return { path, hash, memory };
    } catch (error) {
      return { path, hash, problem: messageOf(error) };
    }
  });
}
