import type { NodeId } from "../../store/ids.ts";
import type { StoredSymbol } from "../../store/symbols.ts";
import { CALL_KINDS, type Reference, type ReferenceKind } from "../types.ts";
import { isCallable, isType, withMembers } from "./outline.ts";
import type { CallSite } from "./types.ts";
import { madeBy, MAX_MATCHES } from "./uses.ts";
import { roleRank, type View } from "./view.ts";
import { leadingTo, type Walk, walk } from "./walk.ts";

/** A call on the way. */
export interface Hop extends CallSite {
  /** Its number on the way, from 1. */
  depth: number;
}

/** Hops in the order of a tree, or of one path after another. */
export interface Hops {
  /** A hop of depth 1 starts a branch, or a path. */
  hops: Hop[];
  /** Hops, or paths, that the limit left out. */
  omitted: number;
  /** `depth` if there is more beyond it, `size` if the search grew too large to finish. */
  stoppedBy?: "depth" | "size";
}

const KINDS: ReferenceKind[] = [...CALL_KINDS, "value"], MAX_PATHS = 5;

/** The calls that a node makes, and the functions that it hands on. */
function leadingFrom(view: View, node: NodeId, depth: number): Reference[] {
  const symbol = view.symbol(node);
  if (!symbol || isType(symbol) && depth > 1) return [];
  return madeBy(view, symbol, { kinds: KINDS }).filter(({ to, kind }) => {
    const target = view.symbol(to);
    return target && (kind !== "value" || isCallable(target));
  });
}

function idsOf(symbols: StoredSymbol[]): NodeId[] {
  return symbols.slice(0, MAX_MATCHES).map(({ id }) => id);
}

/** The tree of calls below or above some symbols, each symbol once. The nearest hops are kept. */
export function treeOf(
  view: View,
  symbols: StoredSymbol[],
  up: boolean,
  depth: number,
  limit: number,
): Hops {
  const starts = idsOf(symbols), ahead = up ? "from" : "to";
  const { steps, stoppedBy } = walk(
    starts,
    ahead,
    depth,
    (node, depth) => up ? leadingTo(view, node, KINDS) : leadingFrom(view, node, depth),
  );
  const found = [...steps].filter(([, step]) => step.depth > 0), ranks = new Map<NodeId, number>();
  // A hop never outranks the one that leads to it, so that what is kept stays a tree.
  for (const [node, { ways: [way] }] of found) {
    ranks.set(
      node,
      Math.max(
        ranks.get(way.before) ?? 0,
        2 * roleRank(view.fileAround(node)) + Number(way.reference.evidence === "dispatch"),
      ),
    );
  }
  const kept = found.sort(([a], [b]) => ranks.get(a)! - ranks.get(b)!).slice(0, limit);
  const children = Map.groupBy(kept, ([, { ways }]) => ways[0].before);
  const below = (node: NodeId): Hop[] =>
    (children.get(node) ?? []).flatMap((
      [child, { depth, ways }],
    ) => [{ ...view.site(ways[0].reference), depth }, ...below(child)]);
  return { hops: starts.flatMap(below), omitted: found.length - kept.length, stoppedBy };
}

function* pathsTo(steps: Walk["steps"], node: NodeId): Generator<Reference[]> {
  const { ways } = steps.get(node)!;
  if (ways.length === 0) yield [];
  for (const way of ways) {
    for (const path of pathsTo(steps, way.before)) yield [...path, way.reference];
  }
}

/** The shortest ways in which some symbols call others. */
export function pathsBetween(
  view: View,
  from: StoredSymbol[],
  to: StoredSymbol[],
  depth: number,
  limit: number,
): Hops {
  const ends = to.slice(0, MAX_MATCHES).flatMap((symbol) =>
    idsOf(isType(symbol) ? withMembers(view, symbol) : [symbol])
  );
  const arrived = (steps: Walk["steps"]): NodeId[] => ends.filter((end) => steps.get(end)?.depth);
  const { steps, stoppedBy } = walk(
    idsOf(from),
    "to",
    depth,
    (node, depth) => leadingFrom(view, node, depth),
    (steps) => arrived(steps).length > 0,
  );
  const paths = Iterator.from(arrived(steps)).flatMap((end) => pathsTo(steps, end)).take(100)
    .toArray();
  const shown = paths.slice(
    0,
    Math.min(MAX_PATHS, Math.max(1, Math.floor(limit / (paths[0]?.length ?? 1)))),
  );
  return {
    hops: shown.flatMap((path) => path.map((way, i) => ({ ...view.site(way), depth: i + 1 }))),
    omitted: paths.length - shown.length,
    stoppedBy: paths.length > 0 ? undefined : stoppedBy,
  };
}
