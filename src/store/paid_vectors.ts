import { hasMemoryCache } from "./memory_cache.ts";
import type { Store } from "./store.ts";

const DAY = 24 * 60 * 60 * 1000;

/** How long a vector from an endpoint stays after the last chunk stopped using it. */
const KEPT_UNUSED = 30 * DAY;

/** The vector that `model` gave for the text whose hash is `key`. */
export function paidVector(store: Store, model: string, key: string): Int8Array | undefined {
  const select = "SELECT codes FROM paid_vectors WHERE model = ? AND key = ?";
  const blob = store.value<Uint8Array>(select, model, key);
  return blob && new Int8Array(blob.buffer);
}

/** The width of the vectors that `model` has given so far. */
export function paidWidth(store: Store, model: string): number | undefined {
  return store.value("SELECT length(codes) FROM paid_vectors WHERE model = ? LIMIT 1", model);
}

export function addPaidVector(store: Store, model: string, key: string, codes: Int8Array): void {
  store.sql("INSERT OR IGNORE INTO paid_vectors VALUES (?, ?, NULL, ?)").run(model, key, codes);
}

/** Restarts the 30 days of vectors that a chunk uses again. */
export function markUsed(store: Store, model: string, keys: string[]): void {
  store.sql(`
    UPDATE paid_vectors SET unused_since = NULL
    WHERE model = ? AND key IN (SELECT value FROM json_each(?)) AND unused_since IS NOT NULL
  `).run(model, JSON.stringify(keys));
}

/**
 * At most once a day, notes which vectors of `model` no chunk or memory uses, and drops those
 * unused for 30 days. Other models' vectors are left, so that a changed setting destroys none.
 */
export function collectPaidVectors(store: Store, model: string, now: number = Date.now()): void {
  if (now - (store.meta<number>("collected") ?? 0) < DAY) return;
  store.write(() => {
    store.sql(`
      UPDATE paid_vectors SET unused_since = ?1
      WHERE model = ?2 AND unused_since IS NULL
        AND key NOT IN (SELECT value FROM vectors, json_each(keys) WHERE keys IS NOT NULL)
    `).run(now, model);
    if (hasMemoryCache(store)) {
      store.sql(`
        UPDATE paid_vectors SET unused_since = NULL
        WHERE model = ?1 AND key IN (SELECT key FROM memory_vectors WHERE model = ?1)
      `).run(model);
    }
    store.sql("DELETE FROM paid_vectors WHERE model = ? AND unused_since < ?")
      .run(model, now - KEPT_UNUSED);
    store.setMeta("collected", now);
  });
}
