import { dirname, join, resolve } from "node:path";
import type { Config } from "../config/settings.ts";
import { findRepository } from "../git/repository.ts";
import {
  ifPossible,
  isFolder,
  isInside,
  realPathOf,
  relativePath,
  staysInside,
} from "../real_path.ts";

/** Where a project's memories are. All paths are absolute. */
export interface Folders {
  /** Holds the lock and the list of earlier folders: in git's common folder, or `.dowse`. */
  own: string;
  /** Where new memories go. */
  current: string;
  /** Every folder that exists and may hold some, the current one first. */
  all: string[];
}

const LIST = "memory_folders.jsonl";

/** Our folder in each repository around the root, the nearest first, and then `.dowse`. */
function ownFolders(root: string): string[] {
  const folders: string[] = [];
  for (let repository = findRepository(root); repository;) {
    const { top, commonDir } = repository, below = relativePath(top, root);
    const parts = below === "" ? [] : below.split("/").flatMap((name) => ["sub", name]);
    folders.push(join(commonDir, "dowse", ...parts));
    repository = top === dirname(top) ? undefined : findRepository(dirname(top));
  }
  return [...folders, join(root, ".dowse")];
}

/** The folders that a list gives for `key`. */
function listed(folder: string, key: string): string[] {
  const path = join(folder, LIST), info = ifPossible(() => Deno.lstatSync(path));
  const text = info?.isFile ? ifPossible(() => Deno.readTextFileSync(path)) : undefined;
  return (text?.split("\n") ?? []).flatMap((line) => {
    const entry = ifPossible(() => JSON.parse(line));
    return entry?.root === key && typeof entry.folder === "string" ? [entry.folder] : [];
  });
}

/** Finds the folders, with a few calls to the file system and no writes. */
export function memoryFolders({ root, home, settings }: Config): Folders {
  const owns = ownFolders(root), [own] = owns, inTree = owns.at(-1)!;
  const present = owns.filter(isFolder);
  const current = settings.memory_dir ?? join(own, "memories");
  // What lies in the tree may have come with a clone, so only the user's own list leads outside.
  const confined = [
    ...present.includes(inTree) ? [join(inTree, "memories")] : [],
    ...present.flatMap((folder) => listed(folder, ".")).map((folder) => resolve(root, folder)),
  ].filter((folder) => isFolder(folder) && staysInside(root, folder));
  const trusted = [
    ...settings.memory_dir ? [current] : [],
    ...present.filter((folder) => folder !== inTree).map((folder) => join(folder, "memories")),
    ...listed(home, root),
  ].filter(isFolder);
  const all = [...new Set([...trusted, ...confined].map((folder) => realPathOf(folder)))];
  return { own, current, all };
}

/** Notes `memory_dir`, so that its memories are still found after the setting changes. */
export function rememberFolder({ root, home, settings }: Config, own: string): void {
  if (!settings.memory_dir) return;
  const real = realPathOf(settings.memory_dir);
  const [keeper, entry] = staysInside(root, real)
    ? [own, { root: ".", folder: relativePath(root, real) }]
    : [home, { root, folder: real }];
  if (listed(keeper, entry.root).includes(entry.folder)) return;
  if (ifPossible(() => Deno.lstatSync(join(keeper, LIST)))?.isFile === false) return;
  Deno.mkdirSync(keeper, { recursive: true, mode: keeper === home ? 0o700 : undefined });
  Deno.writeTextFileSync(join(keeper, LIST), `${JSON.stringify(entry)}\n`, { append: true });
}

/** A memory's file as results spell it. */
export function shownPath(root: string, path: string): string {
  return isInside(root, path) ? relativePath(root, path) : path;
}
