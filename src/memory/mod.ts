/**
 * Durable memories: Markdown files that search finds, and that notice when the code moves on.
 *
 * @module
 */
export { addMemory, removeMemory, updateMemory } from "./edit.ts";
export { checked, findMemory, listMemories } from "./read.ts";
export { exportMemories, importMemories } from "./transfer.ts";
export * from "./types.ts";
export { validateMemories } from "./validate.ts";
