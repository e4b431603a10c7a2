import type { Definition } from "../types.ts";
import { keyOf, mix } from "./hash.ts";

/** Finds a file's symbols by offset, and gives each a key that other symbols' edits leave alone. */
export class SymbolTable {
  readonly keys: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  readonly #parents: number[] = [];
  readonly #byOffset = new Map<number, number>();
  readonly #repeats = new Map<number, number>([[0, 1]]);

  /** Adds the next symbol, which runs from `start` to `end` and whose name is at `at`. */
  add(symbol: Definition, at: number, start: number, end: number): void {
    this.keys.push(this.#unique(keyOf(this.keyAt(symbol.parent), symbol.name)));
    this.#starts.push(start);
    this.#ends.push(end);
    this.#parents.push(symbol.parent);
    this.#byOffset.set(at, symbol.index);
  }

  /** The key of a symbol; 0 for the file (-1). */
  keyAt(index: number): number {
    return index < 0 ? 0 : this.keys[index];
  }

  /** A new key for something without a symbol, which lies at `offset`. */
  anonymousKey(offset: number, name: string): number {
    return this.#unique(keyOf(this.keyAt(this.around(offset)) + 1, name));
  }

  /** The symbol whose name is at `offset`, or -1. */
  named(offset: number): number {
    return this.#byOffset.get(offset) ?? -1;
  }

  /** The innermost symbol around `offset`, or -1. */
  around(offset: number): number {
    let low = 0, high = this.#starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#starts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    let index = low - 1;
    while (index >= 0 && this.#ends[index] <= offset) index = this.#parents[index];
    return index;
  }

  #unique(key: number): number {
    for (let seen; (seen = this.#repeats.get(key)) !== undefined; key = mix(key, seen)) {
      this.#repeats.set(key, seen + 1);
    }
    this.#repeats.set(key, 1);
    return key;
  }
}
