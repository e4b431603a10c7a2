import type { Table } from "../operation.ts";

/** The operations on the memory. */
// deno-lint-ignore no-empty-interface
export interface MemoryMethods {}

export const MEMORY_OPERATIONS: Table<MemoryMethods> = {};
