import type { CHUNK_SIGNALS, FILE_SIGNALS } from "./signals.ts";

/** For prose, and for a query that is one name. From bench/retrieval/fit.ts. */
export const FILE_WEIGHTS: Record<keyof typeof FILE_SIGNALS, [prose: number, name: number]> = {
  passage: [5.8, 3],
  text: [1, 1],
  coverage: [1.2, 1],
  header: [0.8, 0],
  functions: [2, 0],
  definitionName: [0.5, 0],
  defines: [1, 8],
  fileName: [2.5, 4],
  subject: [1.2, 0],
  namePhrase: [0.8, 0],
  folders: [4.5, 3],
  path: [3, 8],
  meaning: [1.6, 1],
  nearChunks: [0.2, 0],
  meaningAlone: [4, 2],
  verbatim: [5, 3],
  size: [0.2, 0.2],
  depth: [-1, -1],
  notSource: [-4, -3],
  askedFor: [1, 1],
};

/** From bench/retrieval/fit.ts. */
export const CHUNK_WEIGHTS: Record<keyof typeof CHUNK_SIGNALS, number> = {
  text: 5,
  name: 2,
  owner: 3,
  defines: 1,
  isTheName: 12,
  meaning: 2,
  verbatim: 5,
  definition: 1,
  length: 0.3,
};

/** What a file's second hit loses, so that other files come first. Later hits lose a little more. */
export const FURTHER_HIT = 2;
