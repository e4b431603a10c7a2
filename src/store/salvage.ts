import { DatabaseSync } from "node:sqlite";
import { swallowed } from "../log.ts";
import { ifPossible } from "../real_path.ts";
import { addPaidVector } from "./paid_vectors.ts";
import { SEAL_ENDING } from "./seal.ts";
import type { Store } from "./store.ts";

/** The endings of the files that a store is kept in. */
export const STORE_FILES = ["", "-wal", "-shm", "-journal", SEAL_ENDING];

/** Renames a damaged store, in place of any earlier one, and returns its new path. */
export function moveAside(path: string): string {
  const aside = `${path}.damaged`;
  for (const ending of STORE_FILES.toReversed()) {
    ifPossible(() => Deno.removeSync(aside + ending));
    ifPossible(() => Deno.renameSync(path + ending, aside + ending));
  }
  return aside;
}

/** Copies the paid-for vectors that can still be read from the damaged store at `path`. */
export function salvagePaidVectors(store: Store, path: string): void {
  store.write(() => {
    try {
      using damaged = new DatabaseSync(path);
      // This lets SQLite read a file that is shorter than its header says.
      damaged.exec("PRAGMA trusted_schema = OFF; PRAGMA writable_schema = ON");
      for (const row of damaged.prepare("SELECT model, key, codes FROM paid_vectors").iterate()) {
        const codes = new Int8Array((row.codes as Uint8Array).buffer);
        addPaidVector(store, String(row.model), String(row.key), codes);
      }
    } catch (error) {
      swallowed("reading vectors from the damaged store", error);
    }
  });
}
