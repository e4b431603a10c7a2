import type { CHUNK_SIGNALS, FILE_SIGNALS } from "./signals.ts";

/** For prose, and for a query that is one name. bench/retrieval/fit.ts prints both tables. */
export const FILE_WEIGHTS: Record<keyof typeof FILE_SIGNALS, [prose: number, name: number]> = {
  passage: [5.6, 4.9],
  coverage: [1.7, 2.3],
  identifiers: [3.1, 3.5],
  header: [0.6, 0.7],
  functions: [2.1, 1],
  definitionName: [1.9, 1.1],
  defines: [0.8, 6.2],
  fileName: [2.3, 2.8],
  subject: [1, 0.9],
  folderName: [1.7, 1.7],
  path: [3, 8],
  meaning: [1.3, 1.3],
  nearChunks: [0.1, 0.1],
  meaningAlone: [3, 2],
  verbatim: [4, 3],
  size: [0.1, -0.3],
  depth: [-0.8, -1.4],
  notSource: [-5.5, -4],
  askedFor: [1, 1],
};

/** For the chunks of one file. */
export const CHUNK_WEIGHTS: Record<keyof typeof CHUNK_SIGNALS, number> = {
  text: 5,
  name: 2.8,
  defines: 0.8,
  isTheName: 12,
  meaning: 1.1,
  verbatim: 5,
  definition: 1,
  length: 0.4,
};

/** What a file's second hit loses, so that other files come first. Later hits lose a little more. */
export const FURTHER_HIT = 4;
