import { catalogOf, type FileEntry } from "./files.ts";
import type { Store } from "./store.ts";

/** The vectors of a file's first `count` chunks. */
export interface FileVectors {
  model: string;
  count: number;
  /** A signed byte a dimension. */
  codes: Uint8Array;
  /** A bit a dimension, in whole 32-bit words. */
  bits: Uint8Array;
  /** For vectors from an endpoint, their keys in `paid_vectors`. */
  keys?: string[];
}

/** Replaces a file's vectors. */
export function setVectors(store: Store, fileId: number, vectors: FileVectors): void {
  store.sql("UPDATE files SET model = ?, vectors = ?, generation = ? WHERE id = ?")
    .run(vectors.model, vectors.count, store.generation, fileId);
  removeVectors(store, fileId);
  addVectors(store, fileId, vectors);
}

/** Stores the vectors of a file that has none. */
export function addVectors(store: Store, fileId: number, vectors: FileVectors): void {
  if (vectors.count === 0) return;
  store.sql("INSERT INTO sketches VALUES (?, ?)").run(fileId, vectors.bits);
  store.sql("INSERT INTO vectors VALUES (?, ?, ?)")
    .run(fileId, vectors.keys ? JSON.stringify(vectors.keys) : null, vectors.codes);
}

export function removeVectors(store: Store, fileId: number): void {
  store.sql("DELETE FROM sketches WHERE file = ?").run(fileId);
  store.sql("DELETE FROM vectors WHERE file = ?").run(fileId);
}

/** The bytes of a file's vectors, one after another. */
export function codesOf(store: Store, fileId: number): Int8Array {
  const blob = store.value<Uint8Array>("SELECT codes FROM vectors WHERE file = ?", fileId);
  return blob ? new Int8Array(blob.buffer) : new Int8Array();
}

/** The sign bits of one file's vectors, which start at `bits[offset]`. */
export interface Sketch {
  file: FileEntry;
  bits: Int32Array;
  offset: number;
}

const noSketches = (): WeakMap<FileEntry, Sketch> => new WeakMap();

const noLists = (): Map<string, Sketch[]> => new Map();

/** The sketches of every file with vectors of `model`. Only changed files are read again. */
export function sketchesOf(store: Store, model: string): Sketch[] {
  const lists = store.memo(noLists);
  if (!lists.has(model)) lists.set(model, listSketches(store, model));
  return lists.get(model)!;
}

function listSketches(store: Store, model: string): Sketch[] {
  const known = store.attached(noSketches), { byId } = catalogOf(store);
  const sketches: Sketch[] = [], wanted: number[] = [];
  for (const file of byId.values()) {
    if (file.model !== model || file.vectors === 0) continue;
    const sketch = known.get(file);
    if (sketch) sketches.push(sketch);
    else wanted.push(file.id);
  }
  if (wanted.length === 0) return sketches;

  const { places, joined } = store.sql(`
    SELECT group_concat(file || ',' || length(bits)) AS places,
      CAST(group_concat(bits, '') AS BLOB) AS joined
    FROM json_each(?) JOIN sketches ON file = value
  `).get(JSON.stringify(wanted)) as { places: string; joined: Uint8Array };
  const bits = new Int32Array(joined.buffer), pairs: number[] = JSON.parse(`[${places}]`);
  for (let at = 0, offset = 0; at < pairs.length; offset += pairs[at + 1] / 4, at += 2) {
    const sketch = { file: byId.get(pairs[at])!, bits, offset };
    known.set(sketch.file, sketch);
    sketches.push(sketch);
  }
  return sketches;
}
