import type { StaticModel } from "../embed/static_model.ts";
import type { Lexicon } from "./lexicon.ts";

/** A chunk's vector comes from its first distinct words, which hold its doc comment and head. */
const MAX_WORDS = 48, MAX_TOKENS = 96;

/**
 * Embeds text on the device as its split words, so that a model sees `parse config` in
 * `parseConfig`. Each distinct word is tokenised once.
 */
export class WordEmbedder {
  readonly #tokens = new Map<number, number[]>();
  readonly #taken = new Set<number>();
  readonly #ids = new Int32Array(2 * MAX_TOKENS);
  readonly #vector: Float32Array;

  constructor(readonly model: StaticModel, readonly lexicon: Lexicon) {
    this.#vector = new Float32Array(model.dimensions);
  }

  /** The vector of `text`. */
  embed(text: string): Float32Array {
    return this.embedFound(this.lexicon.scan(text), "").slice();
  }

  /** The vector of the `count` words just scanned and of `title`. The next call overwrites it. */
  embedFound(count: number, title: string): Float32Array {
    const body = this.#take(count, 0);
    this.model.pool(this.#ids, this.#take(this.lexicon.scan(title), body), this.#vector);
    return this.#vector;
  }

  #take(count: number, start: number): number {
    const { found, compound, words } = this.lexicon, taken = this.#taken;
    let length = start;
    taken.clear();
    for (let i = 0; i < count && taken.size < MAX_WORDS; i++) {
      const word = found[i];
      if (compound[word] || taken.has(word)) continue;
      taken.add(word);
      let tokens = this.#tokens.get(word);
      if (!tokens) this.#tokens.set(word, tokens = this.model.tokenize(words[word]));
      if (length + tokens.length > start + MAX_TOKENS) break;
      for (const token of tokens) this.#ids[length++] = token;
    }
    return length;
  }
}
