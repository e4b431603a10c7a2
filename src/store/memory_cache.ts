import type { Store } from "./store.ts";

/** Made on first use, from the memory files alone. Bodies are never stored. */
const TABLES: Record<string, string> = {
  memory_state: "CREATE TABLE memory_state (key TEXT PRIMARY KEY, value TEXT NOT NULL);",
  memory_files: `
    CREATE TABLE memory_files (
      row INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, hash TEXT NOT NULL, id TEXT,
      kind TEXT, updated TEXT, words INTEGER NOT NULL, hidden INTEGER NOT NULL, problem TEXT,
      head TEXT
    );
    CREATE INDEX memory_files_by_id ON memory_files (id);
    CREATE INDEX memory_files_by_age ON memory_files (hidden, updated DESC, id, kind, words);`,
  memory_keys: `
    CREATE TABLE memory_keys (key TEXT, row INTEGER, PRIMARY KEY (key, row)) WITHOUT ROWID;
    CREATE INDEX memory_keys_by_row ON memory_keys (row);`,
  memory_terms: `
    CREATE VIRTUAL TABLE memory_terms USING fts5 (
      words, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '_'"
    );`,
  memory_vectors: `
    CREATE TABLE memory_vectors (
      row INTEGER PRIMARY KEY, model TEXT NOT NULL, key TEXT, codes BLOB NOT NULL
    );`,
};

/** What is kept of a file in a folder of memories. */
export interface CacheEntry {
  path: string;
  hash: string;
  problem?: string;
  memory?: {
    head: { id: string; kind: string; updated?: string; created?: string };
    /** What it can be looked up by. */
    keys: string[];
    terms: string[];
    /** The length of its body. */
    words: number;
  };
}

/** A memory's file, and its fields but the body. */
export interface CacheRow<Head> {
  row: number;
  path: string;
  head: Head;
}

export function hasMemoryCache(store: Store): boolean {
  return !!store.value("SELECT 1 FROM sqlite_schema WHERE name = 'memory_state'");
}

export function memoryState<Value>(store: Store, key: string): Value | undefined {
  if (!hasMemoryCache(store)) return undefined;
  return store.json<Value | null>("SELECT value FROM memory_state WHERE key = ?", key) ?? undefined;
}

export function setMemoryState(store: Store, key: string, value: unknown): void {
  store.sql("REPLACE INTO memory_state VALUES (?, ?)").run(key, JSON.stringify(value));
}

export function clearMemoryCache(store: Store): void {
  for (const [name, create] of Object.entries(TABLES)) {
    store.exec(`DROP TABLE IF EXISTS ${name}; ${create}`);
  }
}

export function cachedHash(store: Store, path: string): string | undefined {
  return store.value("SELECT hash FROM memory_files WHERE path = ?", path);
}

export function removeEntry(store: Store, path: string): void {
  const row = store.value<number>("DELETE FROM memory_files WHERE path = ? RETURNING row", path);
  if (row === undefined) return;
  store.sql("DELETE FROM memory_keys WHERE row = ?").run(row);
  store.sql("DELETE FROM memory_terms WHERE rowid = ?").run(row);
  store.sql("DELETE FROM memory_vectors WHERE row = ?").run(row);
}

export function putEntry(store: Store, { path, hash, problem, memory }: CacheEntry): void {
  removeEntry(store, path);
  const head = memory?.head;
  const { lastInsertRowid: row } = store.sql(
    "INSERT INTO memory_files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
  ).run(
    path,
    hash,
    head?.id ?? null,
    head?.kind ?? null,
    head?.updated ?? head?.created ?? "",
    memory?.words ?? 0,
    +!memory,
    problem ?? null,
    JSON.stringify(head ?? null),
  );
  if (!memory) return;
  store.sql("INSERT OR IGNORE INTO memory_keys SELECT value, ? FROM json_each(?)")
    .run(row, JSON.stringify(memory.keys));
  store.sql("INSERT INTO memory_terms (rowid, words) VALUES (?, ?)")
    .run(row, memory.terms.join(" "));
}

/** The files whose id another file has too. */
export function sharedIds(store: Store): { id: string; path: string; hash: string }[] {
  return store.json(`
    SELECT json_group_array(json_object('id', id, 'path', path, 'hash', hash)) FROM memory_files
    WHERE id IN (SELECT id FROM memory_files WHERE id IS NOT NULL GROUP BY id HAVING count(*) > 1)`);
}

/** Hides these memories from every query, and no others. */
export function hideOnly(store: Store, paths: string[]): void {
  store.exec("UPDATE memory_files SET hidden = 0 WHERE hidden = 1 AND id IS NOT NULL");
  store.sql("UPDATE memory_files SET hidden = 1 WHERE path IN (SELECT value FROM json_each(?))")
    .run(JSON.stringify(paths));
}

export function unreadableFiles(store: Store): { path: string; reason: string }[] {
  return store.json(`
    SELECT json_group_array(json_object('path', path, 'reason', problem) ORDER BY path)
    FROM memory_files WHERE hidden = 1 AND problem IS NOT NULL`);
}

function select<Head>(
  store: Store,
  rest: string,
  ...parameters: (string | number | null)[]
): CacheRow<Head>[] {
  return store.json(
    `SELECT json_group_array(json_object('row', row, 'path', path, 'head', json(head)))
     FROM (SELECT row, path, head FROM memory_files WHERE ${rest})`,
    ...parameters,
  );
}

export function memoryWithId<Head>(store: Store, id: string): CacheRow<Head> | undefined {
  return select<Head>(store, "id = ? AND +hidden = 0", id)[0];
}

export function memoryInRow<Head>(store: Store, row: number): CacheRow<Head> {
  return select<Head>(store, "row = ?", row)[0];
}

/** The memories with any of these keys, the newest first. */
export function memoriesWithKeys<Head>(store: Store, keys: string[]): CacheRow<Head>[] {
  return select(
    store,
    `+hidden = 0 AND row IN (
       SELECT row FROM memory_keys WHERE key IN (SELECT value FROM json_each(?))
     ) ORDER BY updated DESC, id`,
    JSON.stringify(keys),
  );
}

/** A page of the memories of `kind` that have all of `keys`, the newest first, and their number. */
export function pageOfMemories<Head>(
  store: Store,
  { kind, keys, limit, offset }: { kind?: string; keys: string[]; limit: number; offset: number },
): { rows: CacheRow<Head>[]; total: number } {
  const wanted = [...new Set(keys)];
  const filter = `hidden = 0 AND (?1 IS NULL OR kind = ?1) AND (?2 = 0 OR row IN (
    SELECT row FROM memory_keys WHERE key IN (SELECT value FROM json_each(?3))
    GROUP BY row HAVING count(*) = ?2))`;
  const values = [kind ?? null, wanted.length, JSON.stringify(wanted)];
  const page = `${filter} ORDER BY updated DESC, id LIMIT ?4 OFFSET ?5`;
  return {
    rows: select(store, page, ...values, limit, offset),
    total: store.value(`SELECT count(*) FROM memory_files WHERE ${filter}`, ...values)!,
  };
}
