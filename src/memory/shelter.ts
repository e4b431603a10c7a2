import { join } from "node:path";
import type { Reporter } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { findRepository } from "../git/repository.ts";
import { swallowed } from "../log.ts";
import { exists } from "../real_path.ts";

const tried = new WeakSet<Config>();

/** Gets memories out of reach of `git clean` at the first command of any kind after `git init`. */
export async function shelterOnce(config: Config, reporter: Reporter): Promise<void> {
  const { root, settings } = config, old = join(root, ".dowse", "memories");
  if (tried.has(config) || settings.memory_dir === old) return;
  if (!exists(old) || !findRepository(root)) return;
  tried.add(config);
  const { shelterMemories } = await import("./disk.ts");
  await shelterMemories(config, reporter).catch((error) => swallowed("moving memories", error));
}
