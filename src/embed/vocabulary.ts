import { writeCached } from "./model_cache.ts";
import type { ModelLocation } from "./model_files.ts";
import { readAt } from "./safetensors.ts";
import { WordPiece, type WordPieceRules } from "./wordpiece.ts";

/** A BERT-style tokenizer in the form that {@linkcode WordPiece} runs, in shared memory. */
export interface Vocabulary {
  rules: WordPieceRules;
  cells: Int32Array;
}

/** Raise this when the layout, or the meaning of a rule, changes. */
const FORMAT = 1;
/** A prepared file is this many bytes of JSON, padded with spaces, and then the trie's cells. */
const HEADER_BYTES = 512;

/** The model's prepared vocabulary, made on first use. Undefined if it is not BERT-style. */
export async function loadVocabulary(location: ModelLocation): Promise<Vocabulary | undefined> {
  const path = `${location.prepared}.v${FORMAT}`;
  const saved = readPrepared(path);
  if (saved) return saved.rules ? { rules: saved.rules, cells: saved.cells } : undefined;

  const { prepareWordPiece, readTokenizerFile } = await import("./tokenizer_file.ts");
  const { rules, cells } = prepareWordPiece(readTokenizerFile(location.folder)) ??
    { cells: new Int32Array() };
  const header = JSON.stringify({ rules, bytes: cells.byteLength }).padEnd(HEADER_BYTES);
  const content = new Uint8Array(HEADER_BYTES + cells.byteLength);
  content.set(new TextEncoder().encode(header));
  content.set(new Uint8Array(cells.buffer), HEADER_BYTES);
  writeCached(path, content);
  const shared = new Int32Array(new SharedArrayBuffer(cells.byteLength));
  shared.set(cells);
  return rules && { rules, cells: shared };
}

function readPrepared(path: string): { rules?: WordPieceRules; cells: Int32Array } | undefined {
  try {
    using file = Deno.openSync(path);
    const header = readAt(file, 0, new Uint8Array(HEADER_BYTES));
    const { rules, bytes } = JSON.parse(new TextDecoder().decode(header));
    const body = readAt(file, HEADER_BYTES, new Uint8Array(new SharedArrayBuffer(bytes)));
    return { rules, cells: new Int32Array(body.buffer) };
  } catch {
    return undefined;
  }
}

/** A function from text to the ids of its known tokens, cut where Model2Vec cuts them. */
export async function openTokenizer(
  location: ModelLocation,
  vocabulary: Vocabulary | undefined,
): Promise<(text: string) => number[]> {
  if (vocabulary) {
    const wordPiece = new WordPiece(vocabulary.rules, vocabulary.cells);
    return (text) => wordPiece.tokenize(text);
  }
  const { libraryTokenizer, readTokenizerFile } = await import("./tokenizer_file.ts");
  return libraryTokenizer(readTokenizerFile(location.folder));
}
