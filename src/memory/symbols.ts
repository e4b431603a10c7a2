import { lookUp } from "../graph/queries/lookup.ts";
import { View } from "../graph/queries/view.ts";
import type { Snapshot } from "../indexer/snapshot.ts";
import type { SymbolFinder } from "./drift.ts";

/**
 * Reads a link as a NAME, but strictly: a field `store` or a heading does not stand in for a class
 * `Store` that has gone.
 */
export function symbolFinder(snapshot: Snapshot): SymbolFinder {
  let view: View | undefined;
  return (name) => {
    const { symbols, envReads } = lookUp(view ??= new View(snapshot), name);
    const own = name.slice(name.indexOf("#") + 1);
    const exact = symbols.filter((symbol) =>
      (own.includes(symbol.name) || name === symbol.name) &&
      (symbol.kind !== "section" || name.includes("#"))
    );
    return { symbols: exact, known: exact.length + envReads.length > 0 };
  };
}
