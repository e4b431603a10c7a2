import type { CHUNK_SIGNALS, FILE_SIGNALS } from "./signals.ts";

/** For prose, and for a query that is one name. From bench/retrieval/fit.ts. */
export const FILE_WEIGHTS: Record<keyof typeof FILE_SIGNALS, [prose: number, name: number]> = {
  passage: [5.5, 5.4],
  text: [1.1, 0.8],
  coverage: [1.4, 2.1],
  header: [0.7, 0.7],
  functions: [2, 1.1],

  definitionName: [2, 1],
  defines: [1, 5.8],
  fileName: [2.2, 2.9],
  subject: [1, 1.2],
  namePhrase: [0.6, 0.5],
  folders: [3.6, 2.5],
  path: [3, 8],
  meaning: [1.2, 0.2],
  nearChunks: [0.1, -0.1],
  meaningAlone: [3, 2],
  verbatim: [4, 3],
  size: [0.2, -0.1],
  importers: [0, 0],
  depth: [-0.8, -1.4],
  notSource: [-5.5, -4],
  askedFor: [1, 1],
};

/** From bench/retrieval/fit.ts. */
export const CHUNK_WEIGHTS: Record<keyof typeof CHUNK_SIGNALS, number> = {
  text: 5.1,
  name: 2.9,
  defines: 0.8,
  isTheName: 12,
  meaning: 1.3,
  verbatim: 5,
  definition: 1,
  length: 0.4,
};

/** What a file's second hit loses, so that other files come first. Later hits lose a little more. */
export const FURTHER_HIT = 4;
