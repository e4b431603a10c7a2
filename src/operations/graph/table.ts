import type { Table } from "../operation.ts";
import type * as T from "./types.ts";

/** The operations on the graph. */
export interface GraphMethods {
  /** Maps the packages, files and symbols, the most central first. */
  map(input?: T.MapInput): Promise<T.MapResult>;
  /** Shows the project at a glance. */
  overview(input?: Record<never, never>): Promise<T.OverviewResult>;
  /** Lists the definitions of a name. */
  where(input: T.NameInput): Promise<T.WhereResult>;
  /** Lists the symbols whose name holds a word or matches a glob. */
  find(input: T.FindInput): Promise<T.Named>;
  /** Gives the code of a symbol. */
  showSymbol(input: T.ShowSymbolInput): Promise<T.ShowSymbolResult>;
  /** Gives a file's outline, imports, importers and tests. */
  showFile(input: T.ShowFileInput): Promise<T.ShowFileResult>;
  /** Lists a symbol's definition and every reference to it. */
  refs(input: T.RefsInput): Promise<T.RefsResult>;
  /** Lists the places that call a symbol. */
  callers(input: T.CallsInput): Promise<T.CallersResult>;
  /** Lists the calls that a symbol makes. */
  callees(input: T.CallsInput): Promise<T.CalleesResult>;
  /** Follows calls down or up, or finds the shortest paths between two symbols. */
  chain(input: T.ChainInput): Promise<T.ChainResult>;
  /** Lists the tests that cover a symbol or a file, the likeliest first. */
  tests(input: T.NameInput): Promise<T.TestsResult>;
  /** Says what a change may break, and which tests to run. */
  impact(input: T.ImpactInput): Promise<T.ImpactResult>;
  /** Packs what is needed to work on a symbol or a file, within a budget. */
  context(input: T.ContextInput): Promise<T.ContextResult>;
  /** Lists the symbols added, removed or changed since a git revision. */
  changed(input?: T.ChangedInput): Promise<T.ChangedResult>;
  /** Lists the symbols that nothing outside tests refers to. */
  dead(input?: T.DeadInput): Promise<T.DeadResult>;
  /** Gives the dependency graph. */
  graph(input?: T.GraphInput): Promise<T.GraphResult>;
}

export const GRAPH_OPERATIONS: Table<GraphMethods> = {
  map: () => import("./map.ts"),
  overview: () => import("./overview.ts"),
  where: () => import("./where.ts"),
  find: () => import("./find.ts"),
  showSymbol: () => import("./show_symbol.ts"),
  showFile: () => import("./show_file.ts"),
  refs: () => import("./refs.ts"),
  callers: () => import("./callers.ts"),
  callees: () => import("./callees.ts"),
  chain: () => import("./chain.ts"),
  tests: () => import("./tests.ts"),
  impact: () => import("./impact.ts"),
  context: () => import("./context.ts"),
  changed: () => import("./changed.ts"),
  dead: () => import("./dead.ts"),
  graph: () => import("./graph.ts"),
};
