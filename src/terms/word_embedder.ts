import type { StaticModel } from "../embed/static_model.ts";
import { atLeast } from "./hash_table.ts";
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
  /** By word id, where its count and then its tokens stand in `#tokens`; 0 until it is tokenised. */
  #places: Int32Array = new Int32Array(1024);
  readonly #tokens: number[] = [0];
  /** By word id, the last turn of `#take` that took it. */
  #takenIn: Int32Array = new Int32Array(1024);
  #turn = 0;
  readonly #ids = new Int32Array(2 * MAX_TOKENS);
  readonly #vector: Float32Array;

  constructor(readonly model: StaticModel, readonly lexicon: Lexicon) {
    this.#vector = new Float32Array(model.dimensions);
  }

  /** The vector of a query: zero if the model knows none of its words, as it then means nothing. */
  embed(text: string): Float32Array {
    const words = this.lexicon.wordsOf(text);
    const meant = words.some(({ word, compound }) =>
      !compound && !STOP_WORDS.has(word) &&
      this.model.tokenize(word).length <= Math.ceil(word.length / LEAST_PIECE)
    );
    return meant
      ? this.embedFound(words.length, "").slice()
      : new Float32Array(this.model.dimensions);
  }

  /** The vector of the `count` words just scanned and of `title`. The next call overwrites it. */
  embedFound(count: number, title: string): Float32Array {
    const body = this.#take(count, 0);
    this.model.pool(this.#ids, this.#take(this.lexicon.scan(title), body), this.#vector);
    return this.#vector;
  }

  #tokenise(word: number): number {
    const place = this.#tokens.length, tokens = this.model.tokenize(this.lexicon.strings[word]);
    this.#tokens.push(tokens.length);
    for (const token of tokens) this.#tokens.push(token);
    return this.#places[word] = place;
  }

  #take(count: number, start: number): number {
    const { found, strings } = this.lexicon, tokens = this.#tokens, turn = ++this.#turn;
    const places = this.#places = atLeast(this.#places, strings.length);
    const takenIn = this.#takenIn = atLeast(this.#takenIn, strings.length);
    let length = start;
    for (let i = 0, taken = 0; i < count && taken < MAX_WORDS; i++) {
      const word = found[i];
      if (word < 0 || takenIn[word] === turn) continue;
      takenIn[word] = turn, taken++;
      const place = places[word] || this.#tokenise(word), size = tokens[place];
      if (length + size > start + MAX_TOKENS) break;
      for (let at = 1; at <= size; at++) this.#ids[length++] = tokens[place + at];
    }
    return length;
  }
}
