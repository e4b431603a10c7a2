import { byPath } from "../real_path.ts";
import type { FileEntry } from "../store/files.ts";
import { type ChunkEvidence, type FileEvidence, findOwners, gatherEvidence } from "./evidence.ts";
import type { Inquiry } from "./inquiry.ts";
import { matchingChunks, roughOrder, shortlist } from "./shortlist.ts";
import { CHUNK_SIGNALS, FILE_SIGNALS } from "./signals.ts";
import { CHUNK_WEIGHTS, FILE_WEIGHTS, FURTHER_HIT } from "./weights.ts";

/** A chunk that matches. */
export interface Candidate {
  file: FileEntry;
  index: number;
  score: number;
  /** The parts of the score. */
  parts: Record<string, number>;
  /** For the best chunks of the best files. */
  evidence?: ChunkEvidence;
}

interface ScoredFile {
  evidence: FileEvidence;
  score: number;
  parts: Record<string, number>;
}

function scoreFile(evidence: FileEvidence, inquiry: Inquiry): ScoredFile {
  const column = Number(inquiry.query.shape === "name"), parts: Record<string, number> = {};
  let score = 0, name: keyof typeof FILE_SIGNALS;
  for (name in FILE_SIGNALS) {
    score += parts[name] = FILE_WEIGHTS[name][column] * FILE_SIGNALS[name](evidence, inquiry);
  }
  return { evidence, score, parts };
}

function scoreChunk(evidence: ChunkEvidence, inquiry: Inquiry): number {
  let score = 0, name: keyof typeof CHUNK_SIGNALS;
  for (name in CHUNK_SIGNALS) score += CHUNK_WEIGHTS[name] * CHUNK_SIGNALS[name](evidence, inquiry);
  return score;
}

/** A file's best chunk has the file's score, and the others lose what they trail it by, and more. */
function candidatesOf({ evidence, score, parts }: ScoredFile, inquiry: Inquiry): Candidate[] {
  findOwners(inquiry, evidence);
  const chunks = evidence.finalists.map((chunk) => ({ chunk, own: scoreChunk(chunk, inquiry) }))
    .sort((a, b) => b.own - a.own || a.chunk.index - b.chunk.index);
  return chunks.map(({ chunk, own }, place) => {
    const furtherHit = place === 0 ? 0 : own - chunks[0].own - FURTHER_HIT - Math.log(place);
    return {
      file: evidence.file,
      index: chunk.index,
      score: score + furtherHit,
      parts: { ...parts, furtherHit },
      evidence: chunk,
    };
  });
}

/** The shortlist's best chunks by score. A file's chunks are compared only when its turn comes. */
function* bestChunks(inquiry: Inquiry): Generator<Candidate> {
  const files = gatherEvidence(inquiry, shortlist(inquiry)), waiting: Candidate[] = [];
  const scored = files.map((file) => scoreFile(file, inquiry))
    .sort((a, b) => b.score - a.score || byPath(a.evidence.file, b.evidence.file));
  for (const file of scored) {
    while (waiting[0]?.score > file.score) yield waiting.shift()!;
    const [best, ...further] = candidatesOf(file, inquiry);
    yield best;
    waiting.push(...further);
    waiting.sort((a, b) => b.score - a.score);
  }
  yield* waiting;
}

/** What lies beyond the shortlist's best chunks: one chunk of each file in turn, round after round. */
function* remainder(inquiry: Inquiry, listed: Candidate[]): Generator<[FileEntry, number]> {
  const near = inquiry.meaning?.matches ?? new Map<FileEntry, number[]>();
  const taken = Map.groupBy(listed, ({ file }) => file), seen = new Set<FileEntry>();
  let queues: [FileEntry, number[]][] = [];
  for (const files of [near.keys(), roughOrder(inquiry), taken.keys()]) {
    for (const file of files) {
      if (seen.has(file) || file.chunks === 0) continue;
      seen.add(file);
      const chunks = new Set([...matchingChunks(inquiry, file), ...near.get(file) ?? []]);
      for (const { index } of taken.get(file) ?? []) chunks.delete(index);
      const queue = [...chunks].reverse();
      queues.push([file, queue]);
      if (taken.has(file)) continue;
      if (queue.length > 0) yield [file, queue.pop()!];
      else if (!inquiry.scope.definitions) yield [file, 0];
    }
  }
  while ((queues = queues.filter(([, queue]) => queue.length > 0)).length > 0) {
    for (const [file, queue] of queues) yield [file, queue.pop()!];
  }
}

/** Every chunk that matches, in one order that depends on the query and the files alone. */
export function* rank(inquiry: Inquiry): Generator<Candidate> {
  const listed: Candidate[] = [];
  for (const candidate of bestChunks(inquiry)) listed.push(candidate), yield candidate;
  const score = (listed.at(-1)?.score ?? 0) - 1;
  for (const [file, index] of remainder(inquiry, listed)) {
    yield { file, index, score, parts: { beyondShortlist: score } };
  }
}
