/**
 * The store stage: one SQLite file of metadata, search terms and vectors, and no source text.
 * @module
 */
import { catalogOf, countByLanguage, indexedFiles, type LanguageCount } from "./files.ts";
import { Store } from "./store.ts";
import { type StoredSymbol, symbolsIn, symbolsNamed } from "./symbols.ts";

export type { LanguageCount, StoredSymbol };
export type { NodeId } from "./ids.ts";

/** A store as it was last written. Unlike a project, it does not look at the working tree. */
export interface StoreReader extends Disposable {
  /** The indexed files, by path. */
  files(): { path: string; language: string }[];
  /** A file's symbols, in document order. */
  symbolsIn(path: string): StoredSymbol[];
  /** The symbols with a name, in any ASCII case. */
  symbolsNamed(name: string): StoredSymbol[];
  /** Counts by language. `vectors` counts those of the model with the id `model`. */
  counts(model?: string): LanguageCount[];
  /** Closes the file. */
  close(): void;
}

/**
 * Opens the store at `path`, and creates an empty one if there is none.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { openProject, openStore } from "@dowse/dowse";
 *
 * const projectRoot = Deno.makeTempDirSync(), storePath = `${projectRoot}/.dowse/store.db`;
 * Deno.writeTextFileSync(`${projectRoot}/app.py`, "def main(): ...\n");
 * await using project = await openProject({ projectRoot, storePath, settings: { semantic: false } });
 * await project.index({});
 *
 * using store = openStore(storePath);
 * assert.equal(store.symbolsIn("app.py")[0].name, "main");
 * ```
 */
export function openStore(path: string): StoreReader {
  const store = new Store(path);
  return {
    files: () => indexedFiles(store).map(({ path, language }) => ({ path, language })),
    symbolsIn: (path) =>
      store.read(() => symbolsIn(store, catalogOf(store).byPath.get(path)?.id ?? 0)),
    symbolsNamed: (name) => store.read(() => symbolsNamed(store, name)),
    counts: (model) => store.read(() => countByLanguage(store, model)),
    close: () => store.close(),
    [Symbol.dispose]: () => store.close(),
  };
}
