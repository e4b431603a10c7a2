import type { Store } from "./store.ts";

/** The rows of all memories, the newest first, and the length of each body in words. */
export function memoryLengths(store: Store): { rows: number[]; words: number[] } {
  return store.json(`
    SELECT json_object('rows', json_group_array(row), 'words', json_group_array(words))
    FROM (SELECT row, words FROM memory_files WHERE hidden = 0 ORDER BY updated DESC, id)`);
}

/** The rows that hold a term. */
export function memoriesWithTerm(store: Store, term: string): number[] {
  const select = "SELECT json_group_array(rowid) FROM memory_terms WHERE memory_terms MATCH ?";
  return store.json(select, `"${term.replaceAll('"', '""')}"`);
}

/** Those of `rows` that have no vector of `model`. */
export function rowsWithoutVector(store: Store, model: string, rows: number[]): number[] {
  return store.json(
    `SELECT json_group_array(value) FROM json_each(?)
     WHERE NOT EXISTS (SELECT 1 FROM memory_vectors WHERE row = value AND model = ?)`,
    JSON.stringify(rows),
    model,
  );
}

/** Saves a vector, unless its memory has gone. Rows below 0 are the caller's to use. */
export function putMemoryVector(
  store: Store,
  row: number,
  model: string,
  { key, codes }: { key?: string; codes: Int8Array },
): void {
  store.sql(`
    REPLACE INTO memory_vectors SELECT ?1, ?2, ?3, ?4
    WHERE ?1 < 0 OR EXISTS (SELECT 1 FROM memory_files WHERE row = ?1)
  `).run(row, model, key ?? null, codes);
}

/** All vectors of `model` that have this width, end to end, and the row of each. */
export function memoryVectors(
  store: Store,
  model: string,
  width: number,
): { rows: number[]; codes: Int8Array } {
  const { rows, codes } = store.sql(`
    SELECT json_group_array(row) AS rows, CAST(group_concat(codes, '') AS BLOB) AS codes
    FROM memory_vectors WHERE model = ? AND length(codes) = ?
  `).get(model, width) as { rows: string; codes: Uint8Array | null };
  return { rows: JSON.parse(rows), codes: new Int8Array(codes?.buffer ?? new ArrayBuffer(0)) };
}
