import type { Config } from "../config/settings.ts";
import { Lines } from "../lines.ts";
import { type Catalog, catalogOf, type FileEntry } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import { readIndexed } from "./read_indexed.ts";

/** One unchanging view of the index, for the length of one query. */
export class Snapshot {
  readonly files: Catalog;
  /** The files that turned out to differ from what was indexed. The query is then run again. */
  readonly outdated: string[] = [];
  readonly #lines = new Map<number, Lines | undefined>();

  constructor(readonly config: Config, readonly store: Store) {
    this.files = catalogOf(store);
  }

  /** A file's text from the working tree; undefined if the index's line numbers do not fit it. */
  lines(file: FileEntry): Lines | undefined {
    if (!this.#lines.has(file.id)) {
      const text = readIndexed(this.config, this.store, file);
      if (text === undefined && file.skipped === null) this.outdated.push(file.path);
      this.#lines.set(file.id, text === undefined ? undefined : new Lines(text));
    }
    return this.#lines.get(file.id);
  }
}
