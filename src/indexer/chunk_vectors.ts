import { quantise, signBits } from "../embed/quantise.ts";
import type { FileVectors } from "../store/vectors.ts";
import type { WordEmbedder } from "../terms/word_embedder.ts";

/** A file's vectors, from their bytes one after another. */
export function fileVectors(model: string, codes: Int8Array, count: number): FileVectors {
  const bits = count === 0 ? new Int32Array() : signBits(codes, codes.length / count);
  return { model, count, codes: new Uint8Array(codes.buffer), bits: new Uint8Array(bits.buffer) };
}

/** Embeds, on the device, the chunk whose `words` the lexicon has just scanned, into `codes`. */
export function embedChunk(
  embedder: WordEmbedder,
  chunk: { path: string; name: string | undefined; index: number; words: number },
  codes: Int8Array,
): void {
  const stem = chunk.path.slice(chunk.path.lastIndexOf("/") + 1).replace(/(?<=.)\.\w+$/, "");
  const vector = embedder.embedFound(chunk.words, `${stem} ${chunk.name ?? ""}`);
  quantise(vector, codes, chunk.index * vector.length);
}
