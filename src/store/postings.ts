import type { Store } from "./store.ts";

/**
 * A file's search terms, as rows of space-separated terms. A row's slot is `chunk * FIELDS + field`,
 * so a term's list of row ids says in which file, chunk and field it stands.
 */
export interface TermRows {
  /** In rising order. */
  slots: number[];
  terms: string[];
}

/** The number of fields that a chunk may have. */
export const FIELDS = 8;

/** The number of slots of a file. A posting is `fileId * SLOTS + slot`. */
export const SLOTS = 0x10000 * FIELDS;

/** Where a term stands, in rising order. */
export function postingsOf(store: Store, term: string): number[] {
  return store.json(
    "SELECT '[' || coalesce(group_concat(rowid), '') || ']' FROM terms WHERE terms MATCH ?",
    `"${term.replaceAll('"', '""')}"`,
  );
}

/** FTS5 writes out its buffer whenever a row id falls, so add files in the order of their ids. */
export function addTerms(store: Store, fileId: number, { slots, terms }: TermRows): void {
  const insert = store.sql("INSERT INTO terms (rowid, words) VALUES (CAST(? AS INTEGER), ?)");
  for (let row = 0; row < slots.length; row++) insert.run(fileId * SLOTS + slots[row], terms[row]);
}

export function removeTerms(store: Store, fileId: number): void {
  store.sql("DELETE FROM terms WHERE rowid >= CAST(? AS INTEGER) AND rowid < CAST(? AS INTEGER)")
    .run(fileId * SLOTS, (fileId + 1) * SLOTS);
}
