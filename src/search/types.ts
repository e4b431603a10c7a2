import type { SymbolKind } from "../chunk/types.ts";
import type { Relations } from "../graph/queries/relations.ts";

/** What narrows a search. Filters of different sorts must all pass; in a list, any one. */
export interface SearchFilters {
  /** Languages, by name, alias or extension. */
  lang?: string[];
  /** Files, folders or globs. */
  path?: string[];
  /** A folder, by its path or its last parts. */
  package?: string;
  /** A definition's name, qualified or not, or a glob of one, in any case. */
  name?: string;
  /** Kinds of definition. */
  kind?: string[];
  /** The grammar's kinds of node. */
  nodeKind?: string[];
  /** Whether tests are searched. */
  tests: boolean;
}

/** A search of the code. */
export interface SearchRequest extends SearchFilters {
  /** Words, a name, or pasted text. No character in it is an operator. */
  query: string;
  /** The most hits. */
  limit: number;
  /** How many hits to pass over. */
  offset: number;
  /** Whether to leave out the code. */
  metadataOnly: boolean;
  /** The most lines in a snippet. */
  snippetLines?: number;
  /** Whether to give the parts of each score. */
  explain: boolean;
}

/** A place that answers a query. */
export interface Hit {
  /** The file, relative to the root. */
  path: string;
  /** The first line of the definition, or of the passage where there is none. */
  startLine: number;
  /** Its last line. */
  endLine: number;
  /** The file's language. */
  language: string;
  /** Higher is better. Comparable only within one query. */
  score: number;
  /** The definition's name; null for a passage outside any. */
  name: string | null;
  /** Its name after those of its owners. */
  qualifiedName: string | null;
  /** What it is. */
  kind: SymbolKind | null;
  /** Its head on one line. */
  signature: string | null;
  /** Why it matched, in a few words. */
  why: string;
  /** The lines that matter most, from the working tree. */
  snippet?: string;
  /** The number of the snippet's first line. */
  snippetStart?: number;
  /** How its file stands among the others. Left out with `metadataOnly`. */
  relations?: Relations;
  /** With `explain`: what each signal adds to the score. */
  explain?: Record<string, number>;
}

/** A page of hits. */
export interface SearchPage {
  /** The best first. */
  hits: Hit[];
  /** Whether more hits follow. */
  truncated: boolean;
}
