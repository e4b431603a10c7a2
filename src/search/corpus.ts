import { type Role, roleOf } from "../roles.ts";
import { catalogOf, type FileEntry } from "../store/files.ts";
import { chunksIn, type StoredChunk } from "../store/layouts.ts";
import type { Store } from "../store/store.ts";

/** The totals that scores are measured against. */
export interface Corpus {
  /** The indexed files, by id, with gaps. */
  files: (FileEntry | undefined)[];
  /** By file id: where the file's chunks start, if all chunks are laid in one row. */
  firstChunk: Int32Array;
  fileCount: number;
  chunkCount: number;
  wordCount: number;
}

function measure(store: Store): Corpus {
  const { byId } = catalogOf(store);
  let size = 0, fileCount = 0, chunkCount = 0, wordCount = 0;
  for (const id of byId.keys()) size = Math.max(size, id + 1);
  const files = new Array(size).fill(undefined), firstChunk = new Int32Array(size);
  for (const file of byId.values()) {
    if (file.skipped !== null) continue;
    files[file.id] = file, firstChunk[file.id] = chunkCount;
    fileCount++, chunkCount += file.chunks, wordCount += file.words;
  }
  return { files, firstChunk, fileCount, chunkCount, wordCount };
}

/** The totals of a store as it is now. */
export function corpusOf(store: Store): Corpus {
  return store.memo(measure);
}

/** Makes a function of a file that is worked out once for each version of it. */
export function perFile<Value, Rest extends unknown[]>(
  compute: (file: FileEntry, ...rest: Rest) => Value,
): (file: FileEntry, ...rest: Rest) => Value {
  const known = new WeakMap<FileEntry, Value>();
  return (file, ...rest) => {
    if (!known.has(file)) known.set(file, compute(file, ...rest));
    return known.get(file)!;
  };
}

/** A file's role. */
export const roleOfFile: (file: FileEntry) => Role = perFile((file) => roleOf(file.path));

/** A file's chunks. */
export const chunksOfFile: (file: FileEntry, store: Store) => StoredChunk[] = perFile(
  (file, store: Store) => chunksIn(store, file.id),
);
