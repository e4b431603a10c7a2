import { byPath } from "../real_path.ts";
import type { Store } from "./store.ts";

/** What is kept in memory of each file that was read. */
export interface FileEntry {
  id: number;
  path: string;
  language: string;
  /** Changes when the file may have. */
  stamp: number;
  /** Why its content is not indexed. */
  skipped: string | null;
  chunks: number;
  /** Its length in words. */
  words: number;
  /** The model of its vectors, and how many of its first chunks have one. */
  model: string | null;
  vectors: number;
}

/** What is known of a file beyond its entry. */
export interface FileDetails {
  hash: string | null;
  /** Why it was read as plain text. */
  problem: string | null;
  size: number;
  lines: number;
  symbols: number;
}

/** All files of a store. An entry is replaced, never changed, so it can key a `WeakMap`. */
export interface Catalog {
  byId: ReadonlyMap<number, FileEntry>;
  byPath: ReadonlyMap<string, FileEntry>;
}

type Row = [number, string, string, number, string | null, number, number, string | null, number];

function emptyCatalog() {
  return {
    byId: new Map<number, FileEntry>(),
    byPath: new Map<string, FileEntry>(),
    generation: -1,
  };
}

/** Reads only the rows written since the last look, so that one edit costs little in a server. */
function updateCatalog(store: Store): Catalog {
  const catalog = store.attached(emptyCatalog), { byId, byPath, generation } = catalog;
  const lastRemoval = Math.max(store.meta("cleared") ?? 0, store.meta("removal") ?? 0);
  if (byId.size > 0 && lastRemoval >= generation) {
    const kept = new Set(store.json<number[]>(
      "SELECT json_group_array(id) FROM files WHERE generation < ?",
      generation,
    ));
    for (const { id, path } of byId.values()) {
      if (!kept.has(id)) byId.delete(id), byPath.delete(path);
    }
  }
  const rows = store.json<Row[]>(
    `SELECT json_group_array(json_array(id, path, language, stamp, skipped, chunks, words, model,
       vectors)) FROM files WHERE generation >= ?`,
    generation,
  );
  for (const row of rows) {
    const entry: FileEntry = {
      id: row[0],
      path: row[1],
      language: row[2],
      stamp: row[3],
      skipped: row[4],
      chunks: row[5],
      words: row[6],
      model: row[7],
      vectors: row[8],
    };
    byId.set(entry.id, entry);
    byPath.set(entry.path, entry);
  }
  // Inside a write, rows of the current generation may still follow.
  catalog.generation = store.generation + (store.writing ? 0 : 1);
  return catalog;
}

/** The store's files, skipped ones included, in no particular order. */
export function catalogOf(store: Store): Catalog {
  return store.writing ? updateCatalog(store) : store.memo(updateCatalog);
}

function sortFiles(store: Store): FileEntry[] {
  const files = [...catalogOf(store).byId.values()].filter((file) => file.skipped === null);
  return files.sort(byPath);
}

/** The files whose content is indexed, by path. */
export function indexedFiles(store: Store): readonly FileEntry[] {
  return store.memo(sortFiles);
}

export function detailsOf(store: Store, fileId: number): FileDetails | undefined {
  const select = "SELECT hash, problem, size, lines, symbols FROM files WHERE id = ?";
  return store.sql(select).get(fileId) as FileDetails | undefined;
}

/** What the last walk skipped by name, and what was then skipped for its content. */
export function skippedFiles(store: Store): { path: string; reason: string }[] {
  const found = store.meta<{ path: string; reason: string }[]>("skipped") ?? [];
  for (const { path, skipped } of catalogOf(store).byId.values()) {
    if (skipped !== null) found.push({ path, reason: skipped });
  }
  return found.sort(byPath);
}

/** The files that were read as plain text, though their language has a grammar. */
export function unparsedFiles(store: Store): { path: string; reason: string }[] {
  return store.json(`
    SELECT json_group_array(json_object('path', path, 'reason', problem) ORDER BY path)
    FROM files WHERE problem IS NOT NULL`);
}

/** How much is indexed of one language. */
export interface LanguageCount {
  /** Its name, as `--lang` takes it. */
  language: string;
  /** Indexed files. */
  files: number;
  /** Definitions in them. */
  symbols: number;
  /** Searchable pieces of them. */
  chunks: number;
  /** Chunks that have a vector of the current model. */
  vectors: number;
}

/** The counts of each language, the one with most files first. */
export function countByLanguage(store: Store, model: string | undefined): LanguageCount[] {
  const rows = store.sql(`
    SELECT language, count(*) AS files, sum(symbols) AS symbols, sum(chunks) AS chunks,
      sum(iif(model = ?, vectors, 0)) AS vectors
    FROM files WHERE skipped IS NULL GROUP BY language ORDER BY files DESC, language
  `).all(model ?? null);
  return rows.map((row) => ({ ...row }) as unknown as LanguageCount);
}
