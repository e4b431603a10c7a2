import { catalogOf } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import { type StoredSymbol, symbolsIn } from "../store/symbols.ts";
import { openGraph } from "./graph.ts";
import {
  CALL_KINDS,
  type Evidence,
  fileOf,
  indexOf,
  type NodeId,
  type ReferenceKind,
} from "./types.ts";

/** One end of a {@linkcode LinkedCall}. A file's own node has an empty name. */
export interface CallEnd {
  /** The file, relative to the root. */
  path: string;
  /** The bare name. */
  name: string;
  /** The name with those of the symbols around it. */
  qualifiedName: string;
  /** Its first line, from 1. */
  startLine: number;
  /** Its last line. */
  endLine: number;
}

/** A reference with its ends spelled out. `line` is the line of `name`. */
export interface LinkedCall {
  /** The file that holds the reference. */
  path: string;
  /** Counted from 1. */
  line: number;
  /** The name as it is written there. */
  name: string;
  /** How it is used. */
  kind: ReferenceKind;
  /** Why the target is believed. */
  evidence: Evidence;
  /** The code around the reference. */
  from: CallEnd;
  /** Null for a target that is unknown or outside the project. */
  to: CallEnd | null;
}

/** Every call of the project, or every reference of `kinds`, by path and line. */
export function allCalls(store: Store, kinds: readonly ReferenceKind[] = CALL_KINDS): LinkedCall[] {
  const { byId } = catalogOf(store), symbols = new Map<number, StoredSymbol[]>();
  function endOf(node: NodeId): CallEnd {
    const file = fileOf(node);
    if (!symbols.has(file)) symbols.set(file, symbolsIn(store, file));
    const symbol: Partial<StoredSymbol> = symbols.get(file)![indexOf(node)] ?? {};
    const { name = "", qualifiedName = "", startLine = 1, endLine = 1 } = symbol;
    return { path: byId.get(file)!.path, name, qualifiedName, startLine, endLine };
  }
  return Array.from(openGraph(store).references({ kinds }), ({ from, to, ...rest }) => {
    const caller = endOf(from);
    return { path: caller.path, ...rest, from: caller, to: to === undefined ? null : endOf(to) };
  });
}
