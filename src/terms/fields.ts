import type { ChunkedFile } from "../chunk/types.ts";
import { FILE_INDEX } from "../store/ids.ts";
import type { TermRows } from "../store/postings.ts";
import {
  BODY,
  DOC,
  FIELDS,
  FILE_NAME,
  FOLDERS,
  FREQUENCIES,
  nameField,
  VALUE,
} from "./field_ids.ts";
import { atLeast } from "./hash_table.ts";
import type { Lexicon } from "./lexicon.ts";

const BODY_FIELD = Uint8Array.from(
  { length: FREQUENCIES[0] + 1 },
  (_, count) => BODY + FREQUENCIES.findIndex((least) => count >= least),
);

const ENDINGS = Array.from({ length: FIELDS }, (_, field) => `${field} `);

/** A file's terms, and the length of each chunk in words. */
export interface FileTerms {
  rows: TermRows;
  words: number[];
}

/** Sorts the terms of files into fields. */
export class TermCollector {
  #counts: Int32Array = new Int32Array(4096);
  readonly #seen: number[] = [];
  readonly #tokens: string[] = [];

  constructor(readonly lexicon: Lexicon) {}

  /** `onChunk` is called while the lexicon's `found` holds that chunk's `count` words. */
  collect(
    path: string,
    text: string,
    { chunks, symbols }: ChunkedFile,
    onChunk?: (index: number, count: number) => void,
  ): FileTerms {
    const rows: TermRows = { chunks: [], terms: [] }, words: number[] = [];
    let next = 0;
    chunks.forEach(({ start, end, endLine }, index) => {
      const first = next;
      while (next < symbols.length && symbols[next].startLine <= endLine) next++;
      for (let field = 0; field <= VALUE; field++) {
        for (let i = first; i < next; i++) {
          if (nameField(symbols[i]) === field) this.#count(symbols[i].name);
        }
        this.#endField(field);
      }
      for (let i = first; i < next; i++) this.#count(text, symbols[i].docStart, symbols[i].docEnd);
      this.#endField(DOC);
      words.push(this.#count(text, start, end));
      this.#endField(BODY);
      this.#endRow(rows, index);
      onChunk?.(index, words[index]);
    });
    const name = path.lastIndexOf("/") + 1, extension = path.lastIndexOf(".");
    this.#count(path, name, extension > name ? extension : path.length);
    this.#endField(FILE_NAME);
    this.#count(path, 0, name);
    this.#endField(FOLDERS);
    this.#endRow(rows, FILE_INDEX);
    return { rows, words };
  }

  #count(text: string, start?: number, end?: number): number {
    const total = this.lexicon.scan(text, start, end), { found, termIds, strings } = this.lexicon;
    const counts = this.#counts = atLeast(this.#counts, strings.length);
    for (let i = 0; i < total; i++) {
      const term = termIds[Math.abs(found[i])];
      if (counts[term]++ === 0) this.#seen.push(term);
    }
    return total;
  }

  #endField(field: number): void {
    if (this.#seen.length === 0) return;
    const counts = this.#counts, { strings } = this.lexicon;
    for (const term of this.#seen) {
      const own = field === BODY ? BODY_FIELD[Math.min(counts[term], FREQUENCIES[0])] : field;
      this.#tokens.push(strings[term], ENDINGS[own]);
      counts[term] = 0;
    }
    this.#seen.length = 0;
  }

  #endRow(rows: TermRows, chunk: number): void {
    if (this.#tokens.length > 0) rows.chunks.push(chunk), rows.terms.push(this.#tokens.join(""));
    this.#tokens.length = 0;
  }
}
