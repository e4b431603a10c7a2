export type { MemoryMethods } from "./table.ts";
