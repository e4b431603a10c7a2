import { resolve } from "node:path";
import { DowseError } from "../errors.ts";
import { realPathOf, staysInside } from "../real_path.ts";
import { KEYS } from "./keys.ts";
import { checkLayer, isKey, type RawLayer } from "./layer.ts";
import type { Settings } from "./settings.ts";

/** Refuses a path of the repository's that a link leads out of its working tree. */
export function refuseEscape(root: string, path: string): void {
  if (staysInside(root, path)) return;
  throw new DowseError(
    "link-leaves-root",
    `Cannot use ${path}: a link leads it out of the project`,
    {
      hint: "Remove the link. To keep the store elsewhere, use --store-path.",
    },
  );
}

/** The part of a repository's settings file, read from `path`, that a repository may decide. */
export async function allowedSettings(
  raw: RawLayer,
  path: string,
  root: string,
  warnings: string[],
): Promise<Partial<Settings>> {
  const allowed = Object.entries(raw).filter(([name, value]) => {
    if (!isKey(name) || KEYS[name].role !== "user" || value === null) return true;
    warnings.push(`Ignored ${name} in ${path}: only your own settings, variables or flags set it.`);
    return false;
  });
  const { memory_dir, ...layer } = await checkLayer(
    Object.fromEntries(allowed),
    () => path,
    warnings,
  );
  if (memory_dir === undefined) return layer;
  const folder = resolve(root, memory_dir);
  if (!memory_dir.startsWith("~") && staysInside(root, folder) && realPathOf(folder) !== root) {
    return { ...layer, memory_dir: folder };
  }
  warnings.push(`Ignored memory_dir in ${path}: it must be a folder inside the project.`);
  return layer;
}

/** Whether a repository's settings name a provider or an endpoint other than the user's. */
export async function namesAnotherEndpoint(raw: RawLayer, settings: Settings): Promise<boolean> {
  for (const name of ["embedding_provider", "embedding_base_url"] as const) {
    if (!raw[name]) continue;
    const named = await KEYS[name].kind.parse(raw[name]);
    if (named === undefined || named !== settings[name]) return true;
  }
  return false;
}

/** Turns `settings` from an endpoint to the device, dropping all that described the endpoint. */
export function embedOnDevice(settings: Settings): void {
  settings.embedding_provider = "device";
  delete settings.embedding_model;
  delete settings.embedding_base_url;
  delete settings.embedding_api_key;
  delete settings.embedding_dimensions;
  delete settings.embedding_index_input_type;
  delete settings.embedding_query_input_type;
}
