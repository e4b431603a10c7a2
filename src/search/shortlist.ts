import { byPath } from "../real_path.ts";
import type { FileEntry } from "../store/files.ts";
import { filesDefining } from "../store/search_symbols.ts";
import type { Inquiry } from "./inquiry.ts";
import { isSpelled } from "./query.ts";
import { unwantedness } from "./wants.ts";

/** How many files get a close look: for their keywords, under a filter on definitions, by meaning. */
const BY_KEYWORD = 24, FILTERED = 150, BY_MEANING = 8;

const DEFINES = 1, SPELLED = 0.5, UNWANTED = 0.4;

/** The files that match by keyword or define a name in the query, the likeliest first. */
export function* roughOrder(inquiry: Inquiry): Generator<FileEntry> {
  const { snapshot: { store }, scope, rough, spellings, query } = inquiry;
  const scores = rough.files.slice(), files = [...rough.matching];
  for (const name of spellings) {
    const defining = filesDefining(store, name);
    for (const id of defining) {
      if (!scope.files[id]) continue;
      if (scores[id] === 0) files.push(scope.files[id]);
      scores[id] += DEFINES / Math.sqrt(defining.length);
    }
  }
  if (query.paths.length > 0) {
    for (const file of files) if (isSpelled(query, file.path)) scores[file.id] += SPELLED;
  }
  const lowered = (file: FileEntry): number =>
    scores[file.id] * (1 - UNWANTED * unwantedness(inquiry, file));

  // Lowering only moves a file down, so the few at the top are settled without asking the rest.
  const bounds = Float32Array.from(files, ({ id }) => scores[id]).sort().reverse();
  for (let count = 128, above = Infinity; above > 0; count *= 8) {
    const least = bounds[count] ?? 0;
    yield* files.filter(({ id }) => scores[id] >= least)
      .map((file) => ({ file, score: lowered(file) }))
      .filter(({ score }) => score >= least && score < above)
      .sort((a, b) => b.score - a.score || byPath(a.file, b.file))
      .map(({ file }) => file);
    above = least;
  }
}

/** The chunks of a file that hold a keyword and pass the filters, the likeliest first. */
export function matchingChunks({ rough, corpus, scope }: Inquiry, file: FileEntry): number[] {
  const first = corpus.firstChunk[file.id],
    scores = rough.chunks.subarray(first, first + file.chunks);
  const passing = scope.definitions?.(file);
  return [...passing?.keys() ?? scores.keys()].filter((index) => scores[index] > 0)
    .sort((a, b) => scores[b] - scores[a] || a - b);
}

/** The files that get a close look. */
export function shortlist(inquiry: Inquiry): FileEntry[] {
  const { scope, meaning } = inquiry;
  const passing = roughOrder(inquiry).filter((file) =>
    scope.definitions ? matchingChunks(inquiry, file).length > 0 : file.chunks > 0
  );
  const files = passing.take(scope.definitions ? FILTERED : BY_KEYWORD).toArray();
  const room = BY_MEANING + Math.max(0, BY_KEYWORD - files.length);
  return [...new Set([...files, ...meaning?.matches.keys().take(room) ?? []])];
}
