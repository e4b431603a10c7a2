import { isFolder } from "../real_path.ts";
import { basename, join, resolve } from "node:path";
import { bundledAsset } from "../assets.ts";
import { DowseError, messageOf } from "../errors.ts";
import { mayReach } from "../network.ts";
import { MODEL_FILES, readNote, writeNote } from "./model_cache.ts";

/** The on-device model used when none is set. */
export const DEFAULT_MODEL = "minishlab/potion-code-16M-v2";

/** Where an on-device model's files are. Plain data, so it can be posted to a worker. */
export interface ModelLocation {
  /** A hash of the model's content: equal for copies, and different for any other model. */
  id: string;
  /** What to call it before the user: the hub name or the folder. */
  name: string;
  /** The folder that holds its files. */
  folder: string;
  /** Where its prepared vocabulary is kept. */
  prepared: string;
}

/** How a model that is not yet on this machine is fetched. */
export interface LocateOptions {
  /** Told the bytes downloaded so far, and in all. */
  onProgress?(received: number, total: number): void;
  /** Tries the network even if a download failed a short while ago. */
  retry?: boolean;
  /** Never uses the network: a model that is not here yet is `model-unavailable`. */
  offline?: boolean;
  /** The hub's URL. Defaults to `HF_ENDPOINT`, then huggingface.co. */
  hub?: string;
  /** Milliseconds of silence from the hub, before or during an answer, that count as failure. */
  timeout?: number;
  /** Stops the download. That does not count as a failure. */
  signal?: AbortSignal;
}

interface Identity {
  id: string;
  /** The state of the files when they were hashed. */
  stamp: string;
  /** What a model that a build carries is called. */
  name?: string;
}

interface Failure {
  hub: string;
  reason: string;
  count: number;
  at: number;
}

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const IDENTITY_FILE = "dowse.json";
const FIRST_BACK_OFF = 15 * 60_000;
const LONGEST_BACK_OFF = 24 * 60 * 60_000;
const DOWNLOAD_HINT = "Run `dowse index` to try again. Or set HF_ENDPOINT to a mirror, " +
  "or embedding_model to a folder that holds the model.";

/**
 * Finds a model, given as a hub name or a folder, and downloads it under `home` if need be.
 * Throws `model-download-failed` when a download fails, then `model-unavailable` without using
 * the network until a back-off has passed. An unusable folder is `bad-model`.
 */
export async function locateModel(
  model: string | undefined,
  home: string,
  options: LocateOptions = {},
): Promise<ModelLocation> {
  const models = resolve(home, "models"), { name, folder, onHub } = placeOf(model, home);
  const id = onHub
    ? downloadedId(folder) ?? await download(name, folder, options)
    : await folderId(folder, models);
  const prepared = join(models, "prepared", id.replace(":", "-"));
  return { id, name, folder, prepared };
}

/** Whether {@linkcode locateModel} would have to use the network. It reads no model. */
export function needsDownload(model: string | undefined, home: string): boolean {
  const { folder, onHub } = placeOf(model, home);
  return onHub && !downloadedId(folder);
}

/** Copies a model to `folder`, in the form in which a build carries it as its default. */
export function bundleModel({ id, name, folder: from }: ModelLocation, folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const file of MODEL_FILES) Deno.copyFileSync(join(from, file), join(folder, file));
  const note: Identity = { id, stamp: sizeStamp(folder), name: basename(name) };
  Deno.writeTextFileSync(join(folder, IDENTITY_FILE), JSON.stringify(note));
}

function placeOf(
  model: string | undefined,
  home: string,
): { name: string; folder: string; onHub: boolean } {
  const bundled = bundledAsset("model");
  const carried = bundled && readNote<Identity>(join(bundled, IDENTITY_FILE))?.name;
  if (carried && (!model || model === DEFAULT_MODEL && basename(model) === carried)) {
    return { name: `${carried} (built in)`, folder: bundled, onHub: true };
  }
  const name = model || DEFAULT_MODEL;
  // A repository must not be able to stand in for the default by holding a folder of that name.
  const onHub = name === DEFAULT_MODEL || (HUB_NAME.test(name) && !isFolder(name));
  const folder = onHub ? resolve(home, "models", "hub", name) : resolve(name);
  return { name: onHub ? name : folder, folder, onHub };
}

/** Whether an error from {@linkcode locateModel} means only that the hub could not be used. */
export function isDownloadFailure(error: unknown): error is DowseError {
  return error instanceof DowseError &&
    (error.code === "model-download-failed" || error.code === "model-unavailable");
}

function statFiles(folder: string): Deno.FileInfo[] {
  return MODEL_FILES.map((name) => Deno.statSync(join(folder, name)));
}

async function folderId(folder: string, models: string): Promise<string> {
  try {
    const files = statFiles(folder).map((file) => [file.size, file.mtime, file.ctime, file.ino]);
    const stamp = JSON.stringify([folder, files]);
    const path = join(models, "folders", `${folder.replace(/\W+/g, "-").slice(-150)}.json`);
    const known = readNote<Identity>(path);
    if (known?.stamp === stamp) return known.id;
    const id = await (await import("./model_digest.ts")).modelId(folder);
    writeNote(path, { id, stamp } satisfies Identity);
    return id;
  } catch (cause) {
    throw new DowseError("bad-model", `Cannot use the model in ${folder}: ${messageOf(cause)}`, {
      hint: `Set embedding_model to a hub name such as ${DEFAULT_MODEL}, or to a folder with ` +
        `${MODEL_FILES.join(", ")}. An endpoint's model also needs embedding_provider.`,
      cause,
    });
  }
}

/** Sizes alone, so that a cache copied to another machine stays warm. */
function sizeStamp(folder: string): string {
  return statFiles(folder).map((file) => file.size).join();
}

function downloadedId(folder: string): string | undefined {
  const known = readNote<Identity>(join(folder, IDENTITY_FILE));
  try {
    return known?.stamp === sizeStamp(folder) ? known.id : undefined;
  } catch {
    return undefined;
  }
}

async function download(name: string, folder: string, options: LocateOptions): Promise<string> {
  const hub = (options.hub ?? (Deno.env.get("HF_ENDPOINT") || "https://huggingface.co"))
    .replace(/\/+$/, "");
  const failurePath = `${folder}@failed.json`;
  const lastFailure = () => {
    const failure = readNote<Failure>(failurePath);
    if (failure?.hub !== hub) return undefined;
    const backOff = Math.min(FIRST_BACK_OFF * 4 ** (failure.count - 1), LONGEST_BACK_OFF);
    if (options.retry || Math.abs(Date.now() - failure.at) > backOff) return failure;
    const message = `The model ${name} is missing, as its download failed: ${failure.reason}`;
    throw new DowseError("model-unavailable", message, { hint: DOWNLOAD_HINT });
  };

  lastFailure();
  // Past the fence a try would fail, and hold back the processes that can still download.
  if (options.offline || !mayReach(URL.parse(hub)?.host)) {
    const message = `The model ${name} is not downloaded yet`;
    throw new DowseError("model-unavailable", message, { hint: DOWNLOAD_HINT });
  }
  const { fetchModel, lockDownload, replaceFolder } = await import("./model_download.ts");
  using _lock = await lockDownload(folder, options.signal);
  const arrived = downloadedId(folder);
  if (arrived) return arrived;
  const count = (lastFailure()?.count ?? 0) + 1;
  try {
    const id = await replaceFolder(folder, async (draft) => {
      const id = await fetchModel(`${hub}/${name}`, draft, options);
      writeNote(join(draft, IDENTITY_FILE), { id, stamp: sizeStamp(draft) } satisfies Identity);
      return id;
    });
    if (readNote(failurePath)) await Deno.remove(failurePath);
    return id;
  } catch (cause) {
    options.signal?.throwIfAborted();
    const reason = messageOf(cause);
    writeNote(failurePath, { hub, reason, count, at: Date.now() } satisfies Failure);
    throw new DowseError("model-download-failed", `Cannot download the model ${name}: ${reason}`, {
      hint: DOWNLOAD_HINT,
      cause,
    });
  }
}
