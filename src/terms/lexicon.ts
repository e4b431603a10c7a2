import { atLeast, FIRST, HashTable, SECOND } from "./hash_table.ts";
import {
  CLASSES,
  classify,
  IDEOGRAPH,
  LETTER,
  MAX_IDENTIFIER,
  splitIdentifier,
  termOf,
} from "./words.ts";

/** A word of a text. */
export interface Word {
  word: string;
  term: string;
  /** Whether it is a whole identifier of several parts, which precede it. */
  compound: boolean;
}

/** A slot holds its string's id, and what that string spells as an identifier. */
const ID = FIRST, SPELLING = SECOND;

const nextLow = (hash: number, unit: number): number => Math.imul(hash ^ unit, 0x01000193) + 1 | 0;
const nextHigh = (hash: number, unit: number): number =>
  Math.imul(hash ^ hash >>> 15 ^ unit, 0x5bd1e995);

/**
 * Turns text into numbered words. It splits and stems each distinct identifier once, and knows it
 * again by a 64-bit hash, so that scanning makes no strings.
 */
export class Lexicon {
  /** Words and terms, by id. Id 0 is unused. */
  readonly strings: string[] = [""];
  /** By the id of a word, the id of its term. */
  termIds: Int32Array = new Int32Array(1024);
  /** The ids of the words of the last {@linkcode scan}. That of a compound is negated. */
  found: Int32Array = new Int32Array(1024);

  readonly #table = new HashTable();
  /** A positive spelling is one word's id. A negative one leads here: a count, then the ids. */
  readonly #spellings: number[] = [0];

  /** Puts the words of a range of `text` in {@linkcode found}, and returns how many there are. */
  scan(text: string, start = 0, end: number = text.length): number {
    const found = this.found = atLeast(this.found, 2 * (end - start));
    const spellings = this.#spellings, table = this.#table;
    let count = 0;
    for (let at = start; at < end;) {
      let unit = text.charCodeAt(at);
      const kind = CLASSES[unit] || classify(unit);
      if (kind === LETTER) {
        const from = at;
        let low = 0, high = 0;
        do {
          low = nextLow(low, unit), high = nextHigh(high, unit);
          if (++at === end) break;
          unit = text.charCodeAt(at);
        } while ((CLASSES[unit] || classify(unit)) === LETTER);
        if (at - from > MAX_IDENTIFIER) continue;
        const slot = table.slotOf(low, high | 1);
        const spelling = table.slots[slot + SPELLING] || this.#spell(slot, text.slice(from, at));
        if (spelling > 0) found[count++] = spelling;
        else {for (let i = 1; i <= spellings[-spelling]; i++) {
            found[count++] = spellings[i - spelling];
          }}
      } else if (kind === IDEOGRAPH) {
        found[count++] = this.#ideographs(text, at, ++at);
        const next = at < end ? text.charCodeAt(at) : 0;
        if ((CLASSES[next] || classify(next)) !== IDEOGRAPH) continue;
        found[count++] = this.#ideographs(text, at - 1, at + 1);
      } else at++;
    }
    return count;
  }

  /** The words of `text`, in order, with repeats. */
  wordsOf(text: string): Word[] {
    const count = this.scan(text);
    return Array.from(this.found.subarray(0, count), (id) => ({
      word: this.strings[Math.abs(id)],
      term: this.strings[this.termIds[Math.abs(id)]],
      compound: id < 0,
    }));
  }

  /** The terms of `text`, in order, with repeats. */
  termsOf(text: string): string[] {
    return this.wordsOf(text).map(({ term }) => term);
  }

  #spell(slot: number, identifier: string): number {
    const parts = splitIdentifier(identifier), spellings = this.#spellings;
    let spelling = -spellings.length;
    if (parts.length === 1 && parts[0].length > 1) spelling = this.#wordId(parts[0]);
    else {
      spellings.push(0);
      for (const part of parts) if (part.length > 1) spellings.push(this.#wordId(part));
      if (parts.length > 1) spellings.push(-this.#wordId(parts.join("")));
      spellings[-spelling] = spellings.length + spelling - 1;
    }
    this.#table.slots[slot + SPELLING] = spelling;
    this.#table.makeRoom();
    return spelling;
  }

  #ideographs(text: string, start: number, end: number): number {
    const known = this.#table.slots[this.#slotOf(text, start, end) + ID];
    if (known !== 0) return known;
    const id = this.#wordId(text.slice(start, end));
    this.#table.makeRoom();
    return id;
  }

  #wordId(word: string): number {
    const id = this.#idOf(word);
    if (this.termIds[id] === 0) {
      const term = termOf(word), termId = term === word ? id : this.#idOf(term);
      this.termIds[id] = termId;
    }
    return id;
  }

  #idOf(string: string): number {
    const slot = this.#slotOf(string, 0, string.length), { slots } = this.#table;
    if (slots[slot + ID] === 0) {
      // V8 makes a long slice point into its parent, which would keep a whole file alive.
      slots[slot + ID] = this.strings.push(string.length < 13 ? string : ` ${string}`.slice(1)) - 1;
      this.termIds = atLeast(this.termIds, this.strings.length);
    }
    return slots[slot + ID];
  }

  #slotOf(text: string, start: number, end: number): number {
    let low = 0, high = 0;
    for (let at = start; at < end; at++) {
      low = nextLow(low, text.charCodeAt(at)), high = nextHigh(high, text.charCodeAt(at));
    }
    return this.#table.slotOf(low, high | 1);
  }
}
