import { join, resolve } from "node:path";
import { ifPossible } from "../../src/real_path.ts";
import { commitQueries } from "./commits.ts";

/** A repository, as the query folder's corpora.json lists it. */
export interface Corpus {
  name: string;
  language: string;
  /** The folder that the topic queries are about. */
  root: string;
  sembleNdcg10: number;
}

/** A file, or lines of one. A hit's path is from the repository's top. */
export interface Place {
  path: string;
  startLine?: number;
  endLine?: number;
}

/** A query and its answers. */
export interface Labelled {
  query: string;
  category: string;
  targets: Place[];
  /** For a commit: where the functions that it changed are now. */
  functions?: Place[];
}

/** Queries that are asked of one folder. */
export interface QuerySet {
  kind: "topics" | "commits";
  corpus: Corpus;
  /** The folder to index, and its path from the repository's top. */
  folder: string;
  prefix: string;
  store: string;
  queries: Labelled[];
}

/** Where the benchmark's inputs are, and where it keeps what it derives from them. */
export interface Folders {
  queries: string;
  checkouts: string;
  work: string;
}

type Label = string | { path: string; start_line: number; end_line: number };
type Topic = { query: string; category: string; relevant: Label[]; secondary?: Label[] };

/** The commits of a repository that are scored. Fitting takes older ones as well. */
const SCORED_COMMITS = 30, FITTED_COMMITS = 90;

const readJson = <Value>(path: string): Value => JSON.parse(Deno.readTextFileSync(path));

/** The value kept in the file at `path`, which `make` gives the first time. */
export async function cached<Value>(path: string, make: () => Promise<Value>): Promise<Value> {
  if (!ifPossible(() => Deno.statSync(path))) {
    Deno.writeTextFileSync(path, JSON.stringify(await make()));
  }
  return readJson(path);
}

function topicQueries(path: string): Labelled[] {
  return readJson<Topic[]>(path).map(({ query, category, relevant, secondary = [] }) => ({
    query,
    category,
    targets: [...relevant, ...secondary].map((label) =>
      typeof label === "string"
        ? { path: label }
        : { path: label.path, startLine: label.start_line, endLine: label.end_line }
    ),
  }));
}

/** Both sets of each repository, or of those that `only` names. */
export async function loadSets(folders: Folders, only: string[] = []): Promise<QuerySet[]> {
  const sets: QuerySet[] = [];
  Deno.mkdirSync(folders.work, { recursive: true });
  for (const corpus of readJson<Corpus[]>(join(folders.queries, "corpora.json"))) {
    if (only.length > 0 && !only.includes(corpus.name)) continue;
    const top = resolve(folders.checkouts, corpus.name), own = resolve(folders.work, corpus.name);
    sets.push({
      kind: "topics",
      corpus,
      folder: resolve(top, corpus.root),
      prefix: corpus.root === "." ? "" : `${corpus.root}/`,
      store: `${own}.topics.db`,
      queries: topicQueries(join(folders.queries, "queries", `${corpus.name}.json`)),
    }, {
      kind: "commits",
      corpus,
      folder: top,
      prefix: "",
      store: `${own}.commits.db`,
      queries: await cached(`${own}.commits.json`, () => commitQueries(top, FITTED_COMMITS)),
    });
  }
  return sets;
}

/** A set with just the queries that are scored. */
export function scored(set: QuerySet): QuerySet {
  return set.kind === "topics" ? set : { ...set, queries: set.queries.slice(0, SCORED_COMMITS) };
}
