import type { DoctorInput, DoctorResult } from "./doctor.ts";
import { GRAPH_OPERATIONS, type GraphMethods } from "./graph/table.ts";
import type { IndexInput, IndexResult } from "./index.ts";
import { MEMORY_OPERATIONS, type MemoryMethods } from "./memory/table.ts";
import type { Operation, Table } from "./operation.ts";
import type { QueryAnswer, QueryInput } from "./query/types.ts";
import type { ResetInput, ResetResult } from "./reset.ts";
import type { SearchInput, SearchResult } from "./search.ts";
import type { StatusResult } from "./status.ts";

/** Every operation, as a method that takes its flags in camelCase and returns its result. */
export interface Methods extends GraphMethods, MemoryMethods {
  /** Finds code by what it does, or by name. */
  search(input: SearchInput): Promise<SearchResult>;
  /** Answers one question in Markdown from the best engine at hand, or says why it cannot. */
  query(input: QueryInput): Promise<QueryAnswer>;
  /** Brings the store up to date. Queries do this by themselves. */
  index(input?: IndexInput): Promise<IndexResult>;
  /** Says what is indexed, without indexing. */
  status(input?: Record<never, never>): Promise<StatusResult>;
  /** Checks the set-up, with a fix for each gap. */
  doctor(input?: DoctorInput): Promise<DoctorResult>;
  /** Deletes the store. */
  reset(input: ResetInput): Promise<ResetResult>;
}

/** The name of an operation. On a command line, `memoryAdd` is `memory add`. */
export type OperationName = keyof Methods;

/** A command loads only the operation that it runs. Help lists them in this order. */
const TABLE: Table<Methods> = {
  search: () => import("./search.ts"),
  ...GRAPH_OPERATIONS,
  query: () => import("./query/query.ts"),
  ...MEMORY_OPERATIONS,
  index: () => import("./index.ts"),
  status: () => import("./status.ts"),
  doctor: () => import("./doctor.ts"),
  reset: () => import("./reset.ts"),
};

export const OPERATION_NAMES = Object.keys(TABLE) as OperationName[];

export function isOperation(name: string): name is OperationName {
  return Object.hasOwn(TABLE, name);
}

export async function loadOperation(name: OperationName): Promise<Operation> {
  return (await TABLE[name]()).default;
}
