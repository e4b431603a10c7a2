import { nearNames } from "../../near_names.ts";
import { indexedFiles } from "../../store/files.ts";
import { namesMatching, namesResembling } from "../../store/query_symbols.ts";
import { symbolsNamed } from "../../store/symbols.ts";
import { likeliestFirst, partsOf } from "./lookup.ts";
import { projectPath } from "./paths.ts";
import type { View } from "./view.ts";

const MOST = 5;

/** Gathers what an unknown name or path may have meant. The returned function picks from it. */
export function suggestions(view: View, name: string): () => Promise<string[]> {
  const { store } = view, path = projectPath(view.snapshot.config.root, name.replace(/#.*/s, ""));
  const last = partsOf(name).at(-1) ?? name, base = path.slice(path.lastIndexOf("/") + 1);
  const paths = /[./]/.test(path) ? indexedFiles(store).map((file) => file.path) : [];
  const byBase = Map.groupBy(paths, (path) => path.slice(path.lastIndexOf("/") + 1));
  const isPath = !name.includes("#") && path.includes("/");
  const elsewhere = isPath ? [] : likeliestFirst(view, symbolsNamed(store, last)).slice(0, MOST)
    .map((symbol) => `${symbol.path}#${symbol.qualifiedName}`);
  const settled = isPath || elsewhere.length > 0;
  const similar = settled ? [] : namesResembling(store, last);
  const longer = settled || last.length < 3 ? [] : namesMatching(store, last, 100 * MOST).names;
  return async () => {
    const files = name.includes("#") ? [] : await nearNames(base, byBase.keys());
    return [
      ...new Set([
        ...files.flatMap((file) => byBase.get(file)!),
        ...elsewhere,
        ...await nearNames(last, similar, MOST),
        ...longer,
      ]),
    ].slice(0, MOST);
  };
}
