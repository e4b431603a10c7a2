import type { Memory } from "../../memory/types.ts";
import type { Table } from "../operation.ts";
import type { MemoryAddInput } from "./add.ts";
import type { ExportInput, ExportResult } from "./export.ts";
import type { ImportInput, ImportResult } from "./import.ts";
import type { MemoryListInput, MemoryListResult } from "./list.ts";
import type { MemoryMoveResult } from "./move.ts";
import type { MemoryIdInput, MemoryRemoveResult } from "./remove.ts";
import type { MemoryUpdateInput } from "./update.ts";
import type { MemoryValidateInput, MemoryValidateResult } from "./validate.ts";

/** The operations on the memory. */
export interface MemoryMethods {
  /** Records a decision, a plan or an explanation. */
  memoryAdd(input: MemoryAddInput): Promise<Memory>;
  /** Changes a memory's fields, tags, links or evidence. */
  memoryUpdate(input: MemoryUpdateInput): Promise<Memory>;
  /** Deletes a memory. */
  memoryRemove(input: MemoryIdInput): Promise<MemoryRemoveResult>;
  /** Lists memories, the newest first. */
  memoryList(input?: MemoryListInput): Promise<MemoryListResult>;
  /** Checks every memory against the code. */
  memoryValidate(input?: MemoryValidateInput): Promise<MemoryValidateResult>;
  /** Moves memories from earlier folders into the current one. */
  memoryMove(input?: Record<never, never>): Promise<MemoryMoveResult>;
  /** Gives one memory. */
  showMemory(input: MemoryIdInput): Promise<Memory>;
  /** Gives all memories as one portable document. */
  export(input?: ExportInput): Promise<ExportResult>;
  /** Adds the memories of such a document, all or none. */
  import(input: ImportInput): Promise<ImportResult>;
}

export const MEMORY_OPERATIONS: Table<MemoryMethods> = {
  memoryAdd: () => import("./add.ts"),
  memoryUpdate: () => import("./update.ts"),
  memoryRemove: () => import("./remove.ts"),
  memoryList: () => import("./list.ts"),
  memoryValidate: () => import("./validate.ts"),
  memoryMove: () => import("./move.ts"),
  showMemory: () => import("./show.ts"),
  export: () => import("./export.ts"),
  import: () => import("./import.ts"),
};
