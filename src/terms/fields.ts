import type { ChunkedFile } from "../chunk/types.ts";
import { FILE_INDEX } from "../store/ids.ts";
import { FIELDS, type TermRows } from "../store/postings.ts";
import type { Lexicon } from "./lexicon.ts";

/** A chunk's fields: the names that it defines, their doc comments, then its text. */
export const NAME = 0, DOC = 1, BODY = 2;

/** A term of the text goes in the field `BODY + i` if it occurs at least `FREQUENCIES[i]` times. */
export const FREQUENCIES = [1, 2, 4, 9];

/** The fields of the chunk `FILE_INDEX`, which stands for the file itself. */
export const FILE_NAME = 0, FOLDERS = 1;

const BODY_FIELD = Uint8Array.from(
  { length: FREQUENCIES.at(-1)! + 1 },
  (_, count) => FREQUENCIES.findLastIndex((least) => count >= least),
);

/** A file's terms, and the length of each chunk in words. */
export interface FileTerms {
  rows: TermRows;
  words: number[];
}

/** Sorts the terms of files into fields. */
export class TermCollector {
  #counts = new Int32Array(4096);
  readonly #seen: number[] = [];

  constructor(readonly lexicon: Lexicon) {}

  /** `onChunk` is called while the lexicon's `found` holds that chunk's `count` words. */
  collect(
    path: string,
    text: string,
    { chunks, symbols }: ChunkedFile,
    onChunk?: (index: number, count: number) => void,
  ): FileTerms {
    const rows: TermRows = { slots: [], terms: [] }, words: number[] = [];
    let next = 0;
    chunks.forEach(({ start, end, endLine }, index) => {
      const first = next, slot = index * FIELDS;
      while (next < symbols.length && symbols[next].startLine <= endLine) next++;
      for (let i = first; i < next; i++) this.#count(symbols[i].name);
      this.#flush(rows, slot + NAME, false);
      for (let i = first; i < next; i++) this.#count(text, symbols[i].docStart, symbols[i].docEnd);
      this.#flush(rows, slot + DOC, false);
      words.push(this.#count(text, start, end));
      this.#flush(rows, slot + BODY, true);
      onChunk?.(index, words[index]);
    });
    const name = path.lastIndexOf("/") + 1, extension = path.lastIndexOf(".");
    this.#count(path, name, extension > name ? extension : path.length);
    this.#flush(rows, FILE_INDEX * FIELDS + FILE_NAME, false);
    this.#count(path, 0, name);
    this.#flush(rows, FILE_INDEX * FIELDS + FOLDERS, false);
    return { rows, words };
  }

  #count(text: string, start?: number, end?: number): number {
    const total = this.lexicon.scan(text, start, end), { found, termIds, terms } = this.lexicon;
    if (terms.length > this.#counts.length) {
      const larger = new Int32Array(terms.length * 2);
      larger.set(this.#counts);
      this.#counts = larger;
    }
    const counts = this.#counts;
    for (let i = 0; i < total; i++) {
      const term = termIds[found[i]];
      if (counts[term]++ === 0) this.#seen.push(term);
    }
    return total;
  }

  #flush(rows: TermRows, slot: number, byFrequency: boolean): void {
    if (this.#seen.length === 0) return;
    const counts = this.#counts, { terms } = this.lexicon, fields: string[][] = [[], [], [], []];
    for (const term of this.#seen) {
      const field = byFrequency ? BODY_FIELD[Math.min(counts[term], BODY_FIELD.length - 1)] : 0;
      fields[field].push(terms[term]);
      counts[term] = 0;
    }
    this.#seen.length = 0;
    fields.forEach((field, offset) => {
      if (field.length > 0) rows.slots.push(slot + offset), rows.terms.push(field.join(" "));
    });
  }
}
