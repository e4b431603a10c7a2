import type { Lines } from "../lines.ts";
import { spellingsOf } from "../terms/abbreviations.ts";
import type { Keyword } from "./keywords.ts";

/** A place where a keyword stands. */
export interface Mark {
  keyword: Keyword;
  line: number;
  offset: number;
}

/** Finds the keywords between two offsets of a file. */
export type Marker = (lines: Lines, start: number, end: number) => Mark[];

/** What all forms of a word start with: `quer` for query and queries. */
function rootOf(word: string, term: string): string {
  let length = 0;
  while (length < term.length && word[length] === term[length]) length++;
  return length < 3 ? word : word.slice(0, length);
}

function patternOf({ word, term, compound }: Keyword): RegExp {
  const root = rootOf(word, term);
  if (compound) return new RegExp([...root].join("_?"), "gi");
  const others = spellingsOf((full) => full.startsWith(term) && full.length < term.length + 6);
  return new RegExp([root, ...new Set(others)].join("|"), "gi");
}

/** Makes a marker. It goes by the starts of words, which is far quicker than stemming a chunk. */
export function markerFor(keywords: Keyword[]): Marker {
  const patterns = keywords.map(patternOf);
  return (lines, start, end) => {
    const text = lines.text.slice(start, end), marks: Mark[] = [];
    patterns.forEach((pattern, k) => {
      for (const { index } of text.matchAll(pattern)) {
        if (index > 0 && /^(?:[a-zA-Z][a-z]|[A-Z]{3})/.test(text.slice(index - 1, index + 2))) {
          continue;
        }
        marks.push({
          keyword: keywords[k],
          line: lines.lineAt(start + index),
          offset: start + index,
        });
      }
    });
    return marks;
  };
}

/** The share of the query that stands on some lines. */
export function shareOn(marks: Mark[], first: number, last: number): number {
  let share = 0, counted: Keyword | undefined;
  for (const { keyword, line } of marks) {
    if (keyword !== counted && line >= first && line <= last) {
      share += keyword.chunkShare, counted = keyword;
    }
  }
  return share;
}
