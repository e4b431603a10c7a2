import type { CodeSymbol } from "./types.ts";
import type { Versions } from "./versions.ts";
import { byText } from "./view.ts";

/** A file that differs. */
export interface ChangedFile {
  /** Relative to the root. */
  path: string;
  /** `unreadable` where a version could not be parsed, so that its symbols were not compared. */
  change: "added" | "removed" | "changed" | "unreadable";
  /** Whether its code outside all symbols differs, such as its imports. */
  topLevel: boolean;
}

/** The difference between a revision and the working tree. */
export interface Changes {
  /** Symbols that are new. */
  added: CodeSymbol[];
  /** Symbols that are gone, with the lines that they had. */
  removed: CodeSymbol[];
  /** Symbols whose own code differs. */
  changed: CodeSymbol[];
  /** How many symbols went to another file as they were. */
  moved: number;
  /** The files that differ. */
  files: ChangedFile[];
}

interface Entry {
  symbol: CodeSymbol;
  hash: string;
}

/** Pairs old and new entries that have the same key, and takes them out of both sets. */
function pair(
  before: Set<Entry>,
  after: Set<Entry>,
  keyOf: (entry: Entry) => string | undefined,
): CodeSymbol[] {
  const old = Map.groupBy(before, keyOf);
  old.delete(undefined);
  return [...after].filter((entry) => {
    const match = old.get(keyOf(entry))?.shift();
    return match && before.delete(match) && after.delete(entry);
  }).map(({ symbol }) => symbol);
}

/** Compares symbols by qualified name, first within each file and then across files. */
export function compareVersions(versions: Versions[]): Changes {
  const entries = (side: "before" | "after"): Set<Entry> =>
    new Set(
      versions.flatMap(({ path, [side]: file }) =>
        file?.symbols.map(({ symbol, hash }) => ({ symbol: { ...symbol, path }, hash })) ?? []
      ),
    );
  const before = entries("before"), after = entries("after");
  const match = (key: (symbol: CodeSymbol, hash: string) => unknown[] | false): CodeSymbol[] =>
    pair(before, after, ({ symbol, hash }) => {
      const parts = key(symbol, hash);
      return parts ? [symbol.qualifiedName, ...parts].join("\0") : undefined;
    });
  const oneSided = new Set(
    versions.filter((file) => !file.before || !file.after).map(({ path }) => path),
  );
  match(({ path }, hash) => [path, hash]);
  const changed = [
    ...match(({ path, signature }) => [path, signature]),
    ...match(({ path }) => [path]),
  ];
  const moved = match((_, hash) => [hash]).length;
  const renamed = match(({ path, signature }) => oneSided.has(path) && [signature]);
  const inOrder = (symbols: CodeSymbol[]): CodeSymbol[] =>
    symbols.sort((a, b) => byText(a.path, b.path) || a.startLine - b.startLine);
  return {
    added: [...after].map(({ symbol }) => symbol),
    removed: [...before].map(({ symbol }) => symbol),
    changed: inOrder([...changed, ...renamed]),
    moved,
    files: versions.map(({ path, before, after, unreadable }) => ({
      path,
      change: unreadable ? "unreadable" : !before ? "added" : !after ? "removed" : "changed",
      topLevel: !!before && !!after && before.top !== after.top,
    })),
  };
}
