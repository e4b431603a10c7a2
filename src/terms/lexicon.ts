import {
  CLASSES,
  classify,
  IDEOGRAPH,
  LETTER,
  MAX_IDENTIFIER,
  splitIdentifier,
  termOf,
} from "./words.ts";

const SLOT = 3;

/**
 * Turns text into numbered words. It splits and stems each distinct identifier once, and knows it
 * again by a 64-bit hash, so that scanning makes no strings.
 */
export class Lexicon {
  /** By word id. */
  readonly words: string[] = [];
  /** The term id of each word. */
  readonly termIds: number[] = [];
  /** Whether a word is a whole identifier of several parts, which precede it in a scan. */
  readonly compound: boolean[] = [];
  /** By term id. */
  readonly terms: string[] = [];
  /** The word ids found by the last {@linkcode scan}. */
  found: Int32Array = new Int32Array(4096);

  readonly #wordIds = new Map<string, number>();
  readonly #termIds = new Map<string, number>();
  /** For each identifier, its number of words and then their ids. Place 0 is unused. */
  readonly #spellings: number[] = [0];
  /** Open addressing: two hashes, and a place in `#spellings`. */
  #table = new Int32Array(SLOT * 1024);
  #used = 0;

  /** Puts the words of a range of `text` in {@linkcode found}, and returns how many there are. */
  scan(text: string, start = 0, end: number = text.length): number {
    if (this.found.length < 2 * (end - start)) this.found = new Int32Array(4 * (end - start));
    const { found } = this, spellings = this.#spellings;
    let count = 0;
    for (let at = start; at < end;) {
      let unit = text.charCodeAt(at);
      const kind = CLASSES[unit] || classify(unit);
      if (kind === LETTER) {
        const from = at;
        let low = 0, high = 0;
        do {
          low = Math.imul(low ^ unit, 0x01000193) + 1 | 0;
          high = Math.imul(high ^ high >>> 15 ^ unit, 0x5bd1e995);
          if (++at === end) break;
          unit = text.charCodeAt(at);
        } while ((CLASSES[unit] || classify(unit)) === LETTER);
        if (at - from > MAX_IDENTIFIER) continue;
        let place = this.#placeOf(low, high, text, from, at);
        for (const last = place + spellings[place]; place < last;) {
          found[count++] = spellings[++place];
        }
      } else if (kind === IDEOGRAPH) {
        found[count++] = spellings[this.#placeOf(unit, -1, text, at, ++at) + 1];
        const next = at < end ? text.charCodeAt(at) : 0;
        if ((CLASSES[next] || classify(next)) !== IDEOGRAPH) continue;
        found[count++] = spellings[this.#placeOf(unit << 16 | next, -2, text, at - 1, at + 1) + 1];
      } else at++;
    }
    return count;
  }

  /** The terms of `text`, in order, with repeats. */
  termsOf(text: string): string[] {
    const count = this.scan(text);
    return Array.from(this.found.subarray(0, count), (word) => this.terms[this.termIds[word]]);
  }

  #placeOf(low: number, high: number, text: string, start: number, end: number): number {
    const table = this.#table, slot = slotFor(table, low, high);
    if (table[slot + 2] !== 0) return table[slot + 2];
    const place = this.#spell(text.slice(start, end));
    table[slot] = low, table[slot + 1] = high, table[slot + 2] = place;
    if (++this.#used * 2 * SLOT > table.length) this.#grow();
    return place;
  }

  #spell(identifier: string): number {
    const spellings = this.#spellings, place = spellings.length;
    const unspaced = CLASSES[identifier.charCodeAt(0)] === IDEOGRAPH;
    const parts = unspaced ? [identifier] : splitIdentifier(identifier);
    spellings.push(0);
    for (const part of parts) {
      if (part.length > 1 || unspaced) spellings.push(this.#wordId(part, false));
    }
    if (parts.length > 1) spellings.push(this.#wordId(parts.join(""), true));
    spellings[place] = spellings.length - place - 1;
    return place;
  }

  #wordId(part: string, compound: boolean): number {
    // Joining also copies the word, where a slice would keep its whole file alive.
    const key = [compound ? "+" : " ", part].join("");
    let id = this.#wordIds.get(key);
    if (id !== undefined) return id;
    const word = key.slice(1), term = termOf(word);
    let termId = this.#termIds.get(term);
    if (termId === undefined) this.#termIds.set(term, termId = this.terms.push(term) - 1);
    this.#wordIds.set(key, id = this.words.push(word) - 1);
    this.termIds.push(termId);
    this.compound.push(compound);
    return id;
  }

  #grow(): void {
    const old = this.#table, table = this.#table = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const slot = slotFor(table, old[from], old[from + 1]);
      table[slot] = old[from], table[slot + 1] = old[from + 1], table[slot + 2] = old[from + 2];
    }
  }
}

/** The slot that holds these hashes, or the empty one where they belong. */
function slotFor(table: Int32Array, low: number, high: number): number {
  const mask = table.length / SLOT - 1;
  for (let index = Math.imul(low ^ high, 0x9e3779b1) >>> 8 & mask;; index = index + 1 & mask) {
    const slot = index * SLOT;
    if (table[slot + 2] === 0 || table[slot] === low && table[slot + 1] === high) return slot;
  }
}
