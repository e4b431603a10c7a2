import type { QueryVector } from "../indexer/semantics.ts";
import type { Snapshot } from "../indexer/snapshot.ts";
import { FILE_INDEX } from "../store/ids.ts";
import { postingsOf } from "../store/postings.ts";
import { symbolsAround } from "../store/search_symbols.ts";
import { chunksOfFile, corpusOf, roleOfFile } from "./corpus.ts";
import { parseQuery } from "./query.ts";
import { scopeOf } from "./scope.ts";
import type { Hit, SearchPage, SearchRequest } from "./types.ts";

/** A page of the places that answer a query, the best first. */
export function searchCode(
  snapshot: Snapshot,
  request: SearchRequest,
  _vector: QueryVector | undefined,
): SearchPage {
  const { store } = snapshot,
    scope = scopeOf(snapshot, request),
    scores = new Map<number, number>();
  for (const { term } of parseQuery(request.query).terms) {
    const postings = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((field) =>
      postingsOf(store, term, field, -1)
    );
    const rarity = Math.log(1 + corpusOf(store).chunkCount / postings.length);
    for (const posting of postings) {
      const key = posting;
      scores.set(key, (scores.get(key) ?? 0) + rarity);
    }
  }
  const ranked = [...scores].flatMap(([key, score]) => {
    const file = scope.files[Math.floor(key / 0x10000)], index = key % 0x10000;
    if (!file || index === FILE_INDEX || scope.definitions?.(file).has(index) === false) return [];
    return [{ file, index, score: roleOfFile(file) === "source" ? score : score / 2 }];
  }).sort((a, b) =>
    b.score - a.score ||
    (a.file === b.file ? a.index - b.index : a.file.path < b.file.path ? -1 : 1)
  );
  const end = request.offset + request.limit;
  const hits = ranked.slice(request.offset, end).map(({ file, index, score }): Hit => {
    const chunk = chunksOfFile(file, store)[index];
    const symbol = scope.definitions?.(file).get(index)?.[0] ??
      symbolsAround(store, file.id, chunk.startLine, chunk.endLine)
        .find(({ index }) => index === chunk.symbol);
    const { startLine, endLine } = symbol ?? chunk;
    const last = Math.min(endLine, startLine + (request.snippetLines ?? 8) - 1);
    const snippet = request.metadataOnly ? undefined : snapshot.lines(file)?.slice(startLine, last);
    return {
      path: file.path,
      startLine,
      endLine,
      language: file.language,
      score,
      name: symbol?.name ?? null,
      qualifiedName: symbol?.qualifiedName ?? null,
      kind: symbol?.kind ?? null,
      signature: symbol?.signature ?? null,
      why: "keywords",
      ...snippet === undefined ? {} : { snippet, snippetStart: startLine },
    };
  });
  return { hits, truncated: ranked.length > end };
}
