import { basename, dirname, isAbsolute, join, parse, relative, sep } from "node:path";
import { DowseError } from "./errors.ts";

const MAX_LINKS = 40;

/** Whether the absolute `path` is `folder` or lies below it. Links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** `path` as results spell it: relative to `root`, with `/`. */
export function relativePath(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, "/");
}

/** What `call` returns, or undefined where the file system refuses it. */
export function ifPossible<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** Whether anything is at `path`, be it only a dangling link. */
export function exists(path: string): boolean {
  return ifPossible(() => Deno.lstatSync(path)) !== undefined;
}

/** Whether `path` is a folder, or a link to one. */
export function isFolder(path: string): boolean {
  return ifPossible(() => Deno.statSync(path).isDirectory) ?? false;
}

/** Orders files by path, which unlike their ids is the same in every store. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path === b.path ? 0 : a.path < b.path ? -1 : 1;
}

/** Where a write to the absolute `path` would land, even if it is missing or a dangling link. */
export function realPathOf(path: string, links = 0): string {
  const real = ifPossible(() => Deno.realPathSync(path));
  if (real !== undefined || path === dirname(path)) return real ?? path;
  if (links > MAX_LINKS) {
    throw new DowseError("link-loop", `Cannot follow the links at ${path}: they form a loop`, {
      hint: "Remove the link.",
    });
  }
  const folder = realPathOf(dirname(path), links);
  const target = ifPossible(() => Deno.readLinkSync(path));
  if (target === undefined) return join(folder, basename(path));
  // Joined by hand, since `join` would cancel a `..` against a name that is itself a link.
  return realPathOf(isAbsolute(target) ? target : folder + sep + target, links + 1);
}

/** Whether `path` really is in the working tree at the real path `root`, and not in git's files. */
export function staysInside(root: string, path: string): boolean {
  const real = realPathOf(path);
  return isInside(root, real) && !/(^|\/)\.git(\/|$)/i.test(relativePath(root, real));
}

/** A process's environment, or a stand-in for it. */
export type Environment = Record<string, string | undefined>;

/** The user's home folder, if the environment names one. */
export function userFolder(env: Environment): string | undefined {
  return env.HOME || env.USERPROFILE || undefined;
}

/** Whether the real path `folder` is too wide to be a project: the home folder, or above it. */
export function isTooWide(folder: string, env: Environment): boolean {
  const home = userFolder(env);
  return folder === parse(folder).root || (!!home && isInside(folder, realPathOf(home)));
}
