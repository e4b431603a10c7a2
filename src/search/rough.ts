import type { FileEntry } from "../store/files.ts";
import { FILE_INDEX } from "../store/ids.ts";
import { BODY, FILE_NAME } from "../terms/field_ids.ts";
import type { Corpus } from "./corpus.ts";
import { type Keyword, OCCURRENCES, saturate } from "./keywords.ts";
import type { Scope } from "./scope.ts";

/** A first scoring of everything that holds a keyword, from the postings alone. */
export interface RoughScores {
  /** The files in scope that match. */
  matching: FileEntry[];
  /** By file id. */
  files: Float32Array;
  /** By `Corpus.firstChunk[file] + chunk`. */
  chunks: Float32Array;
}

const IN_CHUNK = [0.6, 0.5, 0.25, 0.1, ...OCCURRENCES.slice(BODY).map((n) => saturate(n, 1))];
const IN_FILE_NAME = 1, IN_FOLDERS = 0.35, BEST_CHUNK = 0.8;

/** Scores every file and chunk in scope. */
export function scoreRoughly(keywords: Keyword[], corpus: Corpus, scope: Scope): RoughScores {
  const { firstChunk } = corpus, size = firstChunk.length, inScope = scope.files;
  const files = new Float32Array(size), chunks = new Float32Array(corpus.chunkCount);
  const counts = new Float32Array(size), best = new Float32Array(size);
  const meanWords = corpus.wordCount / corpus.fileCount;
  for (const { lists, fileShare, chunkShare } of keywords) {
    const counted: number[] = [];
    for (let field = 0; field < lists.length; field++) {
      const list = lists[field], gain = chunkShare * IN_CHUNK[field], times = OCCURRENCES[field];
      for (let i = 0; i < list.length; i++) {
        const id = list[i] / 0x10000 | 0, index = list[i] & 0xffff;
        if (inScope[id] === undefined) continue;
        if (index === FILE_INDEX) {
          files[id] += fileShare * (field === FILE_NAME ? IN_FILE_NAME : IN_FOLDERS);
          continue;
        }
        const score = chunks[firstChunk[id] + index] += gain;
        if (score > best[id]) best[id] = score;
        if (times === 0) continue;
        if (counts[id] === 0) counted.push(id);
        counts[id] += times;
      }
    }
    for (const id of counted) {
      files[id] += fileShare * saturate(counts[id], inScope[id]!.words / meanWords);
      counts[id] = 0;
    }
  }
  const matching: FileEntry[] = [];
  for (let id = 0; id < size; id++) {
    if ((files[id] += BEST_CHUNK * best[id]) > 0) matching.push(inScope[id]!);
  }
  return { matching, files, chunks };
}
