/**
 * Paths as module rules see them: relative to the root, with `/`, and `""` for the root itself.
 * @module
 */

/** The folder that holds `path`. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The last part of `path`. */
export function baseOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The parts joined and normalised. A path that leaves the root starts with `..`. */
export function joinPath(...parts: string[]): string {
  const kept: string[] = [];
  for (const part of parts.join("/").split("/")) {
    if (part === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (part !== "" && part !== ".") kept.push(part);
  }
  return kept.join("/");
}

/** The folders around `path`, from its own up to the root. */
export function foldersAround(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.at(-1) !== "") folders.push(folderOf(folders.at(-1)!));
  return folders;
}

/** Those of `paths` that share the most folders with `from`. */
export function nearest(paths: string[], from: string): string[] {
  for (const folder of foldersAround(from)) {
    const inside = paths.filter((path) => folder === "" || path.startsWith(`${folder}/`));
    if (inside.length > 0) return inside;
  }
  return paths;
}
