import type { StaticModel } from "../embed/static_model.ts";
import type { Lexicon } from "./lexicon.ts";
import { STOP_WORDS } from "./stop_words.ts";

/** A chunk's vector comes from its first distinct words, which hold its doc comment and head. */
const MAX_WORDS = 48, MAX_TOKENS = 96;

/** A word that a model spells in shorter pieces than this, on average, is unknown to it. */
const LEAST_PIECE = 5;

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

  /** The vector of a query: zero if the model knows none of its words, as it then means nothing. */
  embed(text: string): Float32Array {
    const count = this.lexicon.scan(text), { found, compound, words } = this.lexicon;
    const meant = found.subarray(0, count).some((word) =>
      !compound[word] && !STOP_WORDS.has(words[word]) &&
      this.#tokensOf(word).length <= Math.ceil(words[word].length / LEAST_PIECE)
    );
    return meant ? this.embedFound(count, "").slice() : new Float32Array(this.model.dimensions);
  }

  /** The vector of the `count` words just scanned and of `title`. The next call overwrites it. */
  embedFound(count: number, title: string): Float32Array {
    const body = this.#take(count, 0);
    this.model.pool(this.#ids, this.#take(this.lexicon.scan(title), body), this.#vector);
    return this.#vector;
  }

  #tokensOf(word: number): number[] {
    let tokens = this.#tokens.get(word);
    if (!tokens) this.#tokens.set(word, tokens = this.model.tokenize(this.lexicon.words[word]));
    return tokens;
  }

  #take(count: number, start: number): number {
    const { found, compound } = this.lexicon, taken = this.#taken;
    let length = start;
    taken.clear();
    for (let i = 0; i < count && taken.size < MAX_WORDS; i++) {
      const word = found[i];
      if (compound[word] || taken.has(word)) continue;
      taken.add(word);
      const tokens = this.#tokensOf(word);
      if (length + tokens.length > start + MAX_TOKENS) break;
      for (const token of tokens) this.#ids[length++] = token;
    }
    return length;
  }
}
