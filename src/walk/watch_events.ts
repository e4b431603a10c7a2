import { isAbsolute, posix } from "node:path";
import { ifPossible } from "../real_path.ts";
import { holds } from "./holds.ts";
import type { Listing } from "./list.ts";
import { isToolMark } from "./names.ts";

/** A listing's witnesses, arranged for judging events. */
export interface Witnessed {
  stamps: Map<string, number>;
  /** Those in no walked folder, such as git's own files, which no event tells of. */
  unwatched: Listing["witnesses"];
  /** Equal for listings that the same watches cover. */
  key: string;
}

/** Arranges the witnesses of a listing. */
export function witnessed(witnesses: Listing["witnesses"]): Witnessed {
  const stamps = new Map(witnesses);
  return {
    stamps,
    unwatched: witnesses.filter(([path]) => isAbsolute(path) || !stamps.has(posix.dirname(path))),
    key: [...stamps.keys()].join("\0"),
  };
}

/**
 * What events at `paths` call for: a look at just some `indexed` files, a `sweep`, or a sweep and
 * new watches (`rewatch`), because a folder that was watched may be another one now.
 */
export function judgeEvents(
  root: string,
  paths: string[],
  { stamps, unwatched }: Witnessed,
  indexed: { has(path: string): boolean },
): string[] | "sweep" | "rewatch" {
  const files: string[] = [];
  let sweep = !unwatched.every(([path, stamp]) => holds(root, path, stamp));
  for (const path of paths) {
    const folder = posix.dirname(path), name = posix.basename(path);
    const folderStamp = stamps.get(folder);
    if (folderStamp === undefined) continue;
    const info = ifPossible(() => Deno.lstatSync(`${root}/${path}`));
    if (stamps.has(path)) {
      if (!info?.isFile) return "rewatch";
      sweep = true;
    } else if (indexed.has(path)) {
      if (info?.isFile) files.push(path);
      else sweep = true;
    } else if (info) {
      // In a folder whose entries are the same, it is a file that the walk saw and left out.
      sweep ||= !holds(root, folder, folderStamp);
    } else {
      // It came and went, or was left out. Only a few names decide what else is listed.
      sweep ||= name === ".git" || isToolMark(name);
    }
  }
  return sweep ? "sweep" : files;
}
