import type { Table } from "../operation.ts";

/** The operations on the graph. */
// deno-lint-ignore no-empty-interface
export interface GraphMethods {}

export const GRAPH_OPERATIONS: Table<GraphMethods> = {};
