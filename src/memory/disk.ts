import { basename, dirname, join } from "node:path";
import type { Reporter } from "../call.ts";
import { ensureProjectFolder } from "../config/project_folder.ts";
import type { Config } from "../config/settings.ts";
import { refuseEscape } from "../config/trust.ts";
import { DowseError, messageOf } from "../errors.ts";
import { exists, ifPossible, isInside, realPathOf, staysInside } from "../real_path.ts";
import { lock, tryLock } from "../store/lock.ts";
import { draftOf, marksIn, marksOf, settleDrafts } from "./batch.ts";
import { isCandidate, readMemoryFile } from "./file.ts";
import { memoryFolders, rememberFolder } from "./folders.ts";

const PATIENCE_MS = 60_000;

/** Syncs that wait together share the disk's flushes. */
const SYNCED_AT_ONCE = 32;

function cannotWrite(path: string, cause: unknown): DowseError {
  if (cause instanceof DowseError) return cause;
  return new DowseError("cannot-write", `Cannot write ${path}: ${messageOf(cause)}`, {
    hint: "Check that the folder exists and is writable, and that the disk has room.",
    cause,
  });
}

function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (cause) {
    throw cannotWrite(path, cause);
  }
}

function ownFolder(config: Config): string {
  const { own } = memoryFolders(config);
  if (own === join(config.root, ".dowse")) return ensureProjectFolder(config.root);
  writing(own, () => Deno.mkdirSync(own, { recursive: true }));
  return own;
}

/** Waits until no other process changes or removes a memory, and ends what a killed one began. */
export async function lockMemories(config: Config): Promise<Disposable> {
  using held = new DisposableStack();
  held.use(await lock(lockPath(config), "index", { patience: PATIENCE_MS }));
  const { all, current } = memoryFolders(config), marks = marksIn(all);
  syncFolders(writing(current, () => settleDrafts(all, marks.length > 0)));
  removeFiles(marks);
  return held.move();
}

/** Returns once no batch is half in place. */
export async function awaitBatch(config: Config): Promise<void> {
  if (marksIn(memoryFolders(config).all).length === 0) return;
  using _settled = await lockMemories(config);
}

function lockPath(config: Config): string {
  const outside = config.settings.memory_dir;
  // A folder outside the project may be shared with other projects, so its lock lies in it.
  const folder = outside && !isInside(config.root, outside)
    ? prepareFolder(config)
    : ownFolder(config);
  return join(folder, ".memories");
}

/** Makes sure that `memory_dir` is found again after the setting changes. */
export function noteFolder(config: Config): void {
  const { root, settings: { memory_dir } } = config;
  if (memory_dir) rememberFolder(config, staysInside(root, memory_dir) ? ownFolder(config) : "");
}

/** Makes the folder that new memories go to, and gives its real path. */
export function prepareFolder(config: Config): string {
  const { root } = config, { current } = memoryFolders(config);
  return writing(current, () => {
    if (isInside(join(root, ".dowse"), current)) {
      ensureProjectFolder(root);
      refuseEscape(root, current);
    }
    Deno.mkdirSync(current, { recursive: true });
    noteFolder(config);
    return realPathOf(current);
  });
}

/** Makes new and removed names last. Some systems cannot open or sync a folder. */
function syncFolders(paths: string[]): void {
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    ifPossible(() => {
      using opened = Deno.openSync(folder);
      opened.syncSync();
    });
  }
}

type Write = [path: string, content: string | Uint8Array];

/** Puts synced drafts in the files' places, and tells `placed` what each file held before. */
async function replaceFiles(
  files: Write[],
  placed?: (path: string, old?: Uint8Array) => void,
  batch = false,
): Promise<void> {
  const paths = files.map(([path]) => path), marks = batch ? marksOf(paths) : [];
  const drafts = paths.map((path) =>
    batch ? draftOf(path) : join(dirname(path), `.${crypto.randomUUID()}.tmp`)
  );
  const each = (step: (draft: string, file: Write) => void): void =>
    files.forEach((file, i) => writing(file[0], () => step(drafts[i], file)));
  try {
    each((draft, [path, content]) => {
      const mode = ifPossible(() => Deno.statSync(path).mode! & 0o777 | 0o600);
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      Deno.writeFileSync(draft, bytes, { createNew: true, mode });
    });
    for (let start = 0; start < drafts.length; start += SYNCED_AT_ONCE) {
      await Promise.all(
        drafts.slice(start, start + SYNCED_AT_ONCE).map(async (draft, i) => {
          try {
            using file = Deno.openSync(draft, { write: true });
            await file.sync();
          } catch (cause) {
            throw cannotWrite(files[start + i][0], cause);
          }
        }),
      );
    }
    syncFolders(marks);
    for (const mark of marks) {
      writing(mark, () => Deno.writeTextFileSync(mark, "", { createNew: true }));
    }
    syncFolders(marks);
    each((draft, [path]) => {
      const old = placed && ifPossible(() => Deno.readFileSync(path));
      Deno.renameSync(draft, path);
      placed?.(path, old);
    });
  } catch (error) {
    for (const left of [...marks, ...drafts]) ifPossible(() => Deno.removeSync(left));
    throw error;
  }
  syncFolders(paths);
  removeFiles(marks);
}

/**
 * Writes files so that each is whole or absent, and undoes all if one fails. A `batch` of memories,
 * written under their lock, is all or nothing through a kill as well.
 */
export async function writeFiles(files: Write[], { batch = false } = {}): Promise<void> {
  const added: string[] = [], replaced: Write[] = [];
  try {
    await replaceFiles(
      files,
      (path, old) => old ? replaced.push([path, old]) : added.push(path),
      batch,
    );
  } catch (error) {
    removeFiles(added);
    await replaceFiles(replaced);
    throw error;
  }
}

export function removeFiles(paths: string[]): void {
  for (const path of paths) writing(path, () => Deno.removeSync(path));
  syncFolders(paths);
}

/** Moves files into `folder`, except where the name is taken, and says how many it moved. */
export async function moveFiles(paths: string[], folder: string): Promise<number> {
  const free = paths.map((path) => [path, join(folder, basename(path))])
    .filter(([, target]) => !exists(target));
  const moves = [...new Map(free.map((move) => [move[1], move])).values()];
  await writeFiles(moves.map(([path, target]) => [target, Deno.readFileSync(path)]));
  removeFiles(moves.map(([path]) => path));
  return moves.length;
}

/** The names in a folder that may be memories, in no particular order. */
export function namesIn(folder: string): string[] {
  return process.getBuiltinModule("node:fs").readdirSync(folder).filter(isCandidate);
}

/** The files that bear our mark and are of our format. Others are reported, and left. */
export function ourFiles(
  config: Config,
  reporter: Reporter,
  folders: string[] = memoryFolders(config).all,
): string[] {
  const paths = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  return paths.sort().filter((path) => {
    const { text, problem } = readMemoryFile(path);
    if (problem) reporter.warn(`Left ${path} as it is. ${problem}.`);
    return text;
  });
}

/** After a `git init`, takes memories out of `.dowse`, where `git clean` would delete them. */
export async function shelterMemories(config: Config, reporter: Reporter): Promise<void> {
  const { root, settings } = config, old = join(root, ".dowse", "memories");
  const { own, all } = memoryFolders(config);
  if (own === dirname(old) || !all.includes(old) || settings.memory_dir === old) return;
  const { trackedPaths } = await import("../git/tracked.ts");
  if ((await trackedPaths(old)).length > 0) return;
  await awaitBatch(config);
  using held = tryLock(lockPath(config), "index");
  if (!held) return;
  const shelter = join(own, "memories");
  Deno.mkdirSync(shelter, { recursive: true });
  await moveFiles(ourFiles(config, reporter, [old]), shelter);
  ifPossible(() => Deno.removeSync(old));
}
