import type { Reporter } from "../call.ts";
import { ifPossible } from "../real_path.ts";
import { catalogOf, skippedFiles } from "../store/files.ts";
import type { Store } from "../store/store.ts";

function likelyCause(root: string, store: Store): string {
  const reasons = [...Map.groupBy(skippedFiles(store), ({ reason }) => reason)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, { length }]) => `${reason}: ${length}`);
  if (reasons.length > 0) {
    return `all that is not ignored was skipped (${reasons.join(", ")}). ` +
      "`dowse index --json` lists each path.";
  }
  const entries = ifPossible(() => [...Deno.readDirSync(root)]) ?? [];
  return entries.some(({ name }) => name !== ".git" && name !== ".dowse")
    ? "its folders are empty, or its ignore rules leave out every file. " +
      "Check .gitignore and .dowseignore."
    : "the folder is empty. Run dowse in your project, or name it with --project-root.";
}

/** Says why, if a finished index holds no file. */
export function warnIfEmpty(root: string, store: Store, reporter: Reporter): void {
  if (catalogOf(store).byId.values().some(({ skipped }) => skipped === null)) return;
  reporter.warn(`There is nothing to index in ${root}: ${likelyCause(root, store)}`);
}
