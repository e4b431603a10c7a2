import { createHash } from "node:crypto";
import { join } from "node:path";
import { MODEL_FILES } from "./model_cache.ts";

/** The hash, in hex, of `prefix` followed by a file's bytes. */
export async function digestFile(path: string, algorithm: string, prefix = ""): Promise<string> {
  const hash = createHash(algorithm).update(prefix);
  using file = await Deno.open(path);
  const block = new Uint8Array(1 << 20);
  for (let count; (count = await file.read(block)) !== null;) hash.update(block.subarray(0, count));
  return hash.digest("hex");
}

/** Names a model by the content of its files, wherever they are. */
export async function modelId(folder: string): Promise<string> {
  const digests = MODEL_FILES.map((name) => digestFile(join(folder, name), "sha256"));
  const whole = createHash("sha256").update((await Promise.all(digests)).join());
  return `model2vec:${whole.digest("hex").slice(0, 24)}`;
}
