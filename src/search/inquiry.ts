import type { QueryVector } from "../indexer/semantics.ts";
import type { Snapshot } from "../indexer/snapshot.ts";
import { type Corpus, corpusOf } from "./corpus.ts";
import { isKnown, type Keyword, lookUp } from "./keywords.ts";
import { compareMeaning, type Meaning } from "./meaning.ts";
import { parseQuery, type Query } from "./query.ts";
import { type RoughScores, scoreRoughly } from "./rough.ts";
import { type Scope, scopeOf } from "./scope.ts";
import type { SearchFilters } from "./types.ts";
import { type Wants, wantsOf } from "./wants.ts";

/** One query, looked up in one view of the index. */
export interface Inquiry {
  snapshot: Snapshot;
  query: Query;
  corpus: Corpus;
  scope: Scope;
  keywords: Keyword[];
  /** The share of the query's words that stand nowhere in the project. */
  unknown: number;
  /** The names under which the store may have the definitions that the query spells. */
  spellings: string[];
  /** How much the query asks for each sort of file that is not source code. */
  wants: Wants;
  rough: RoughScores;
  meaning: Meaning | undefined;
}

/**
 * A project of some size has most real words. If it lacks more than this share of a query's, those
 * that it has match by chance.
 */
const MOST_UNKNOWN = 0.7, SOME_SIZE = 20_000;

/** Looks a query up. */
export function inquire(
  snapshot: Snapshot,
  request: SearchFilters & { query: string },
  vector: QueryVector | undefined,
): Inquiry {
  const query = parseQuery(request.query), corpus = corpusOf(snapshot.store);
  const scope = scopeOf(snapshot, request), all = lookUp(snapshot.store, corpus, scope, query);
  const words = all.filter(({ compound }) => !compound);
  const unknown = 1 - words.filter(isKnown).length / (words.length || 1);
  const keywords = corpus.wordCount > SOME_SIZE && unknown > MOST_UNKNOWN ? [] : all;
  return {
    snapshot,
    query,
    corpus,
    scope,
    keywords,
    unknown,
    spellings: [...new Set(query.names.flatMap((parts) => [parts.at(-1)!, parts.join(".")]))],
    wants: wantsOf(query.text),
    rough: scoreRoughly(keywords, corpus, scope),
    meaning: compareMeaning(snapshot, scope, vector),
  };
}
