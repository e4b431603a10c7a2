import type { Chunk } from "../chunk/types.ts";
import type { Store } from "./store.ts";

/** A chunk as the store has it. */
export interface StoredChunk extends Chunk {
  /** Its length in words. */
  words: number;
}

const WIDTH = 5;

/** Packs a file's chunks, given the number of words in each. */
export function packLayout(chunks: Chunk[], words: number[]): Uint8Array {
  const packed = new Int32Array(chunks.length * WIDTH);
  chunks.forEach(({ end, startLine, endLine, symbol }, index) => {
    const at = index * WIDTH;
    packed[at] = end, packed[at + 1] = startLine, packed[at + 2] = endLine;
    packed[at + 3] = symbol, packed[at + 4] = words[index];
  });
  return new Uint8Array(packed.buffer);
}

/** A file's chunks, in document order. */
export function chunksIn(store: Store, fileId: number): StoredChunk[] {
  const blob = store.value<Uint8Array>("SELECT chunks FROM layouts WHERE file = ?", fileId);
  const packed = blob ? new Int32Array(blob.buffer, 0, blob.length >> 2) : [];
  const chunks: StoredChunk[] = [];
  for (let at = 0; at < packed.length; at += WIDTH) {
    chunks.push({
      start: at === 0 ? 0 : packed[at - WIDTH],
      end: packed[at],
      startLine: packed[at + 1],
      endLine: packed[at + 2],
      symbol: packed[at + 3],
      words: packed[at + 4],
    });
  }
  return chunks;
}
