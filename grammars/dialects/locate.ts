/**
 * The module rules that these languages share.
 * @module
 */
import type { Linking, Located, ProjectFiles } from "../../src/chunk/facts/linking.ts";
import { folderOf, joinPath, nearest } from "../shared/paths.ts";

/** Names are published in namespaces, and functions of one name differ in their arity. */
export const NAMESPACED: Linking = { spaces: true, overloads: true, extensions: true };

/** The file at `path`, from the folder of `from`. */
export function beside(path: string, from: string, files: ProjectFiles): Located {
  const joined = joinPath(folderOf(from), path);
  return files.has(joined) ? { path: joined } : undefined;
}

/** The nearest file that ends in `tail`, unless another is as near. */
export function ending(tail: string, from: string, files: ProjectFiles): Located {
  const paths = files.endingIn(tail.split("/").slice(-2).join("/"))
    .filter((path) => path === tail || path.endsWith(`/${tail}`));
  const [path, rival] = nearest(paths, from);
  return path === undefined || rival ? undefined : { path };
}
