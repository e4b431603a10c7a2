export type {
  Drift,
  Evidence,
  ExportedMemory,
  Memory,
  MemoryDocument,
  MemoryKind,
  MemoryNote,
  MemoryProblem,
  MemoryRecord,
  PlacedEvidence,
} from "../../memory/types.ts";
export type { MemoryAddInput } from "./add.ts";
export type { ExportInput, ExportResult } from "./export.ts";
export type { ImportInput, ImportResult } from "./import.ts";
export type { MemoryListInput, MemoryListResult } from "./list.ts";
export type { MemoryMoveResult } from "./move.ts";
export type { MemoryIdInput, MemoryRemoveResult } from "./remove.ts";
export type { MemoryMethods } from "./table.ts";
export type { MemoryUpdateInput } from "./update.ts";
export type { MemoryValidateInput, MemoryValidateResult } from "./validate.ts";
