import { dirname } from "node:path";
import type { Reporter } from "../call.ts";
import { ensureProjectFolder } from "../config/project_folder.ts";
import type { Config } from "../config/settings.ts";
import { DowseError, messageOf } from "../errors.ts";
import { exists } from "../real_path.ts";
import { lock } from "../store/lock.ts";
import { STORE_FILES } from "../store/salvage.ts";
import { inProjectFolder, usableStorePath } from "./open_store.ts";

/** Deletes the store, and any damaged one beside it, once no one writes it. Gives their paths. */
export async function deleteStore(
  config: Config,
  reporter: Reporter,
  patience: number,
): Promise<string[]> {
  if (!exists(dirname(config.storePath))) return [];
  if (inProjectFolder(config, config.storePath)) ensureProjectFolder(config.root);
  const path = await usableStorePath(config, reporter);
  const stores = [path, `${path}.damaged`].filter(exists);
  if (stores.length === 0) return [];
  using _writer = await lock(path, "index", { patience });
  using _embedder = await lock(path, "embed", { patience });
  using _opener = await lock(path, "open", { patience });
  const files = stores.flatMap((store) => STORE_FILES.map((ending) => store + ending));
  try {
    for (const file of files.filter(exists)) Deno.removeSync(file);
  } catch (cause) {
    throw new DowseError("store-undeletable", `Cannot delete ${path}: ${messageOf(cause)}`, {
      hint: "Check its folder's permissions. On Windows, first stop the servers that have it open.",
      cause,
    });
  }
  return stores;
}
