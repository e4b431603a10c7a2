import type { QueryVector } from "../indexer/semantics.ts";
import type { Snapshot } from "../indexer/snapshot.ts";
import { inquire, type Inquiry } from "./inquiry.ts";
import { locate, type Location } from "./locate.ts";
import { markerFor } from "./marks.ts";
import { type Candidate, rank } from "./rank.ts";
import { roomAt, snippetOf } from "./snippet.ts";
import { linesOf } from "./texts.ts";
import type { Hit, SearchPage, SearchRequest } from "./types.ts";
import { whyOf } from "./why.ts";

interface Match {
  candidate: Candidate;
  location: Location;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Each place once. Where a chunk holds several definitions that match, the lesser come last. */
function* matches(inquiry: Inquiry): Generator<Match> {
  const marker = markerFor(inquiry.keywords), seen = new Set<string>(), lesser: Match[] = [];
  function isNew(
    { candidate: { file }, location: { whole, symbol, startLine, endLine } }: Match,
  ): boolean {
    const key = `${file.id} ${whole ? symbol!.index : `${startLine}-${endLine}`}`;
    return !seen.has(key) && !!seen.add(key);
  }
  let score = 0;
  for (const candidate of rank(inquiry)) {
    const [best, ...rest] = locate(inquiry, marker, candidate).map((location) => ({
      candidate,
      location,
    }));
    if (best && isNew(best)) yield best;
    lesser.push(...rest);
    score = candidate.score - 1;
  }
  for (const { candidate, location } of lesser.filter(isNew)) {
    yield { candidate: { ...candidate, score, parts: { furtherHit: score } }, location };
  }
}

function hitOf(inquiry: Inquiry, request: SearchRequest, match: Match, place: number): Hit {
  const { candidate, location } = match, { file, score, parts } = candidate;
  const { symbol, startLine, endLine } = location, { metadataOnly, snippetLines } = request;
  const lines = metadataOnly || snippetLines === 0 ? undefined : linesOf(inquiry.snapshot, file);
  const room = snippetLines ? { lines: snippetLines, characters: Infinity } : roomAt(place);
  const telling = Object.entries(request.explain ? parts : {})
    .map(([name, part]) => [name, rounded(part)] as const).filter(([, part]) => part !== 0);
  return {
    path: file.path,
    startLine,
    endLine,
    language: file.language,
    score: rounded(score),
    name: symbol?.name ?? null,
    qualifiedName: symbol?.qualifiedName ?? null,
    kind: symbol?.kind ?? null,
    signature: symbol?.signature ?? null,
    why: whyOf(inquiry, candidate, location),
    ...lines && snippetOf(lines, location, room),
    ...request.explain && { explain: Object.fromEntries(telling.sort((a, b) => b[1] - a[1])) },
  };
}

/** A page of the places that answer a query, the best first. */
export function searchCode(
  snapshot: Snapshot,
  request: SearchRequest,
  vector: QueryVector | undefined,
): SearchPage {
  const { offset, limit } = request, inquiry = inquire(snapshot, request, vector);
  const found = matches(inquiry).drop(offset).take(limit + 1).toArray();
  const hits = found.slice(0, limit).map((match, i) => hitOf(inquiry, request, match, offset + i));
  return { hits, truncated: found.length > limit };
}
