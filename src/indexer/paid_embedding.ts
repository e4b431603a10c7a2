import { createHash } from "node:crypto";
import { quantise } from "../embed/quantise.ts";
import { DowseError } from "../errors.ts";
import { addPaidVector, paidVector, paidWidth } from "../store/paid_vectors.ts";
import type { Store } from "../store/store.ts";
import type { EndpointSource } from "./vector_source.ts";

/** A text's vector, and its key in the store. */
export interface PaidVector {
  key: string;
  codes: Int8Array;
}

/** Refuses a vector that cannot be compared with those that the model gave before. */
export function checkWidth(store: Store, { id, name }: EndpointSource, width: number): void {
  const stored = store.read(() => paidWidth(store, id)) ?? width;
  if (stored === width) return;
  throw new DowseError(
    "endpoint-wrong-width",
    `The endpoint gave ${width} dimensions for ${name}, whose stored vectors have ${stored}`,
    { hint: `If the model has changed, set embedding_dimensions to ${width}.` },
  );
}

/** The vectors of `texts`. Only those never paid for are asked for, and each is stored at once. */
export async function embedPaid(
  store: Store,
  source: EndpointSource,
  texts: string[],
  { signal, onStored }: { signal?: AbortSignal; onStored?(count: number): void } = {},
): Promise<PaidVector[]> {
  const keys = texts.map((text) => createHash("sha256").update(text).digest("base64").slice(0, 22));
  const found = store.read(() =>
    new Map(keys.map((key) => [key, paidVector(store, source.id, key)]))
  );
  const missing = [...new Map(keys.map((key, i) => [key, texts[i]]))].filter(([key]) =>
    !found.get(key)
  );
  onStored?.(texts.length - missing.length);
  await source.endpoint.embed(missing.map(([, text]) => text), "index", {
    signal,
    onBatch(indices, vectors) {
      store.write(() => {
        vectors.forEach((vector, i) => {
          const [key] = missing[indices[i]], codes = quantise(vector, new Int8Array(vector.length));
          checkWidth(store, source, vector.length);
          addPaidVector(store, source.id, key, codes);
          found.set(key, codes);
        });
      });
      onStored?.(indices.length);
    },
  });
  return keys.map((key) => ({ key, codes: found.get(key)! }));
}
