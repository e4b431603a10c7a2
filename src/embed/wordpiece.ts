import {
  type BertRules,
  CODE_POINT,
  isWordCharacter,
  normalizeCharacter,
  PUNCTUATION,
  SPACE,
} from "./bert_text.ts";
import { Trie } from "./trie.ts";

/** What bounds a text's tokens, whatever the tokenizer. */
export interface TokenLimits {
  /** The id that is left out, or -1. */
  unknown: number;
  /** Code points read from a text. */
  maxCharacters: number;
  /** Tokens kept from a text, counted before unknown ones are dropped. */
  maxTokens: number;
}

/** A BERT-style tokenizer, but for its vocabulary. */
export interface WordPieceRules extends BertRules, TokenLimits {
  /** A longer word is unknown. */
  maxWordLength: number;
}

/** The first label of a key in the vocabulary's trie, which says where its token may match. */
export const BRANCH = { wordStart: 0, wordRest: 1, addedRaw: 2, addedNormalized: 3 } as const;
/** Set on the id of an added token that does not match inside a word. */
export const WHOLE_WORD = 1 << 30;

/** Hugging Face's BERT normaliser, pre-tokenizer and WordPiece, without making a string. */
export class WordPiece {
  readonly #rules: WordPieceRules;
  readonly #trie: Trie;
  readonly #roots: number[];
  /** By code point: its one normalised character, minus an index into `#expansions`, or 0. */
  readonly #characters = new Int32Array(0x10000);
  readonly #expansions: number[][] = [[]];
  #raw = new Int32Array(256);
  #normal = new Int32Array(256);
  #ids: number[] = [];
  /** How many more tokens, known or not, the text may have. */
  #room = 0;

  /** Takes the rules, and the trie's cells. */
  constructor(rules: WordPieceRules, cells: Int32Array) {
    this.#rules = rules;
    this.#trie = new Trie(cells);
    this.#roots = Object.values(BRANCH).map((branch) => this.#trie.child(0, branch));
  }

  /** The ids of a text's known tokens. */
  tokenize(text: string): number[] {
    const limit = Math.min(text.length, this.#rules.maxCharacters);
    if (this.#raw.length < limit) this.#raw = new Int32Array(2 * limit);
    const raw = this.#raw;
    let length = 0;
    for (let at = 0; at < text.length && length < limit; at++) {
      const code = text.codePointAt(at)!;
      if (code > 0xffff) at++;
      raw[length++] = code;
    }
    this.#ids = [];
    this.#room = this.#rules.maxTokens;
    this.#splitAtAdded(raw, length, BRANCH.addedRaw);
    return this.#ids;
  }

  #emit(id: number): void {
    if (this.#room-- > 0 && id !== this.#rules.unknown) this.#ids.push(id);
  }

  /** Emits the added tokens of `branch`, and hands what lies between them to the next step. */
  #splitAtAdded(text: Int32Array, length: number, branch: number): void {
    const trie = this.#trie;
    const root = this.#roots[branch];
    let done = 0;
    for (let start = 0; root !== 0 && start < length; start++) {
      let value = -1;
      let end = start;
      for (let at = start, node = root; at < length;) {
        if ((node = trie.child(node, text[at++] & CODE_POINT)) === 0) break;
        if (trie.values[node] < 0) continue;
        value = trie.values[node];
        end = at;
      }
      if (value < 0) continue;
      const embedded = (value & WHOLE_WORD) !== 0 &&
        (start > 0 && isWordCharacter(text[start - 1]) ||
          end < length && isWordCharacter(text[end]));
      if (!embedded) {
        this.#between(done, start, branch);
        this.#emit(value & ~WHOLE_WORD);
        done = end;
      }
      start = end - 1;
    }
    this.#between(done, length, branch);
  }

  #between(from: number, to: number, branch: number): void {
    if (branch === BRANCH.addedNormalized) return this.#splitWords(from, to);
    const length = this.#normalize(from, to);
    this.#splitAtAdded(this.#normal, length, BRANCH.addedNormalized);
  }

  #normalize(from: number, to: number): number {
    // A code point becomes at most four.
    if (this.#normal.length < 4 * (to - from)) this.#normal = new Int32Array(8 * (to - from));
    const raw = this.#raw;
    const normal = this.#normal;
    let length = 0;
    for (let at = from; at < to; at++) {
      const code = raw[at];
      const known = code > 0xffff ? 0 : this.#characters[code];
      if (known > 0) {
        normal[length++] = known;
        continue;
      }
      const characters = known < 0 ? this.#expansions[-known] : this.#learn(code);
      for (let i = 0; i < characters.length; i++) normal[length++] = characters[i];
    }
    return length;
  }

  #learn(code: number): number[] {
    const characters = normalizeCharacter(code, this.#rules);
    if (code > 0xffff) return characters;
    this.#characters[code] = characters.length === 1
      ? characters[0]
      : 1 - this.#expansions.push(characters);
    return characters;
  }

  #splitWords(from: number, to: number): void {
    const normal = this.#normal;
    let start = from;
    for (let at = from; at < to && this.#room > 0; at++) {
      if ((normal[at] & (SPACE | PUNCTUATION)) === 0) continue;
      if (start < at) this.#splitPieces(start, at);
      if (normal[at] & PUNCTUATION) this.#splitPieces(at, at + 1);
      start = at + 1;
    }
    if (start < to && this.#room > 0) this.#splitPieces(start, to);
  }

  /** Takes the longest piece again and again. A word that cannot be finished is unknown whole. */
  #splitPieces(from: number, to: number): void {
    if (to - from > this.#rules.maxWordLength) return this.#emit(this.#rules.unknown);
    const trie = this.#trie;
    const normal = this.#normal;
    const kept = this.#ids.length;
    const room = this.#room;
    for (let root = this.#roots[BRANCH.wordStart]; from < to; root = this.#roots[BRANCH.wordRest]) {
      let id = -1;
      for (let at = from, node = root; at < to && node !== 0;) {
        node = trie.child(node, normal[at++] & CODE_POINT);
        if (trie.values[node] < 0) continue;
        id = trie.values[node];
        from = at;
      }
      if (id < 0) {
        this.#ids.length = kept;
        this.#room = room - 1;
        return;
      }
      this.#emit(id);
    }
  }
}
