/**
 * What a score is made of. Each signal is a number, mostly from 0 to 1, and weights.ts says how much
 * it counts. File signals order the files, and chunk signals order the hits within a file.
 * @module
 */

import { BODY, FIELDS, FUNCTION, nameField } from "../terms/field_ids.ts";
import type { ChunkEvidence, FileEvidence } from "./evidence.ts";
import type { Inquiry } from "./inquiry.ts";
import { OCCURRENCES, saturate } from "./keywords.ts";
import { nameOf, nameOfFile, overlap } from "./names.ts";
import { isSpelled } from "./query.ts";
import { sortOf, unwantedness } from "./wants.ts";

type Signals<Evidence> = Record<string, (evidence: Evidence, inquiry: Inquiry) => number>;

/** An endpoint's model reads whole sentences, so its opinion counts for more. */
const TRUST = { device: 1, endpoint: 3 };

function most(chunks: ChunkEvidence[], value: (chunk: ChunkEvidence) => number): number {
  return Math.max(...chunks.map(value));
}

function occurrences({ counts }: FileEvidence, keyword: number): number {
  let total = 0;
  for (let field = BODY; field < FIELDS; field++) {
    total += counts[keyword * FIELDS + field] * OCCURRENCES[field];
  }
  return total;
}

/** The mean of a value over the keywords, in which rare ones count more. */
function overKeywords({ keywords }: Inquiry, value: (keyword: number) => number): number {
  return keywords.reduce((sum, { fileShare }, keyword) => sum + fileShare * value(keyword), 0);
}

function relativeLength({ file }: FileEvidence, { corpus }: Inquiry): number {
  return file.words / (corpus.wordCount / corpus.fileCount || 1);
}

function nearness(chunk: ChunkEvidence, { meaning }: Inquiry): number {
  return meaning ? chunk.nearness * TRUST[meaning.kind] : 0;
}

/** The signals of a file. */
export const FILE_SIGNALS = {
  /** The BM25 of its best chunk. */
  passage: ({ best }) => best,
  /** How much of the query stands anywhere in it. */
  coverage: (file, inquiry) => overKeywords(inquiry, (k) => Number(occurrences(file, k) > 0)),
  /** The same for whole identifiers alone. */
  identifiers: (file, inquiry) =>
    overKeywords(inquiry, (k) => Number(inquiry.keywords[k].compound && occurrences(file, k) > 0)),
  /** How much of the query stands in its first lines. */
  header: ({ header }) => header,
  /** The BM25 of its functions' names. */
  functions: (file, inquiry) =>
    overKeywords(
      inquiry,
      (k) => saturate(file.counts[k * FIELDS + FUNCTION], relativeLength(file, inquiry), 0.3),
    ),
  /** How much of the query is in the name of one definition. */
  definitionName: ({ finalists }) => most(finalists, ({ names }) => names) ** 2,
  /** Whether it defines a name that the query spells. Earlier names count more. */
  defines: ({ defines }) =>
    Math.max(0, ...defines.map((sureness, i) => sureness / Math.sqrt(1 + i))),
  /** How well its name and the query cover each other. */
  fileName({ file }, { keywords }) {
    const { ofQuery, ofName } = overlap(nameOfFile(file), keywords, "fileShare");
    return ofQuery ** 0.3 * ofName ** 1.5;
  },
  /** Whether its name is what the query starts with, which is usually its subject. */
  subject({ file }, { keywords }) {
    const { first, ofName } = overlap(nameOfFile(file), keywords, "fileShare");
    return first * ofName;
  },
  /** How well the name of its own folder and the query cover each other. */
  folderName({ file }, { keywords }) {
    const { ofQuery, ofName } = overlap(
      nameOf(file.path.split("/").at(-2) ?? ""),
      keywords,
      "fileShare",
    );
    return ofQuery ** 0.3 * ofName;
  },
  /** Whether the query spells its path. */
  path: ({ file }, { query }) => Number(isSpelled(query, file.path)),
  /** How near in meaning its nearest chunk is. */
  meaning: ({ finalists }, inquiry) => most(finalists, (chunk) => nearness(chunk, inquiry)),
  /** How many of the project's nearest chunks are in it. */
  nearChunks: ({ file }, { meaning }) => Math.log1p(meaning?.matches.get(file)?.length ?? 0),
  /** Meaning again, as far as the query's words stand nowhere in the project. */
  meaningAlone: ({ file, finalists }, inquiry) =>
    inquiry.meaning?.matches.has(file)
      ? most(finalists, (chunk) => nearness(chunk, inquiry)) * inquiry.unknown
      : 0,
  /** Whether it holds the query word for word. That says most of an error's message. */
  verbatim: ({ file, finalists }, inquiry) =>
    Number(sortOf(inquiry, file) !== "history" && finalists.some(({ verbatim }) => verbatim)) *
    (inquiry.query.isError ? 2 : 1),
  /** A longer file does more. */
  size: ({ file }) => Math.log1p(file.words),
  /** Central files lie near the top. */
  depth: ({ file }) => Math.log(file.path.split("/").length),
  /** Whether it is a test, an example, a document or made elsewhere, and the query does not ask so. */
  notSource: ({ file }, inquiry) => unwantedness(inquiry, file),
  /** Whether it is of such a sort, and the query does ask so. */
  askedFor({ file }, inquiry) {
    const sort = sortOf(inquiry, file);
    return Number(sort !== "source" && inquiry.wants[sort] === 1);
  },
} satisfies Signals<FileEvidence>;

/** The signals of a chunk. */
export const CHUNK_SIGNALS = {
  /** The BM25 of its text. */
  text: ({ text }) => text,
  /** How much of the query is in its definition's name and its owners'. */
  name: ({ symbol }, { keywords }) =>
    overlap(nameOf(symbol?.qualifiedName ?? ""), keywords, "chunkShare").ofQuery,
  /** Whether it defines a name that the query spells. */
  defines: ({ exactness }) => exactness,
  /** The same, where the query is that name and nothing else. */
  isTheName: ({ exactness }, { query }) => query.shape === "name" ? exactness : 0,
  /** How near in meaning it is. */
  meaning: nearness,
  /** Whether it holds the query word for word. */
  verbatim: ({ verbatim }) => Number(verbatim),
  /** Whether it is a function or the head of a type, rather than what lies between them. */
  definition({ symbol, chunk }) {
    if (!symbol) return 0;
    return nameField(symbol) === FUNCTION ? 1 : chunk.startLine <= symbol.startLine ? 0.7 : 0;
  },
  /** A longer function does more. */
  length: ({ symbol }) =>
    symbol && nameField(symbol) === FUNCTION ? Math.log1p(symbol.endLine - symbol.startLine) : 0,
} satisfies Signals<ChunkEvidence>;
