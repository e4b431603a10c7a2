/** A symbol (`fileId * 65536 + Definition.index`), or a file's own node. */
export type NodeId = number;

/** The index that stands for a file itself: its top-level code, and the target of its imports. */
export const FILE_INDEX = 0xffff;

/** The node of the symbol at `index` in a file. Without an index, the file's own node. */
export function nodeId(fileId: number, index: number = FILE_INDEX): NodeId {
  return fileId * 0x10000 + index;
}

/** The id of the file that a node lies in. */
export function fileOf(node: NodeId): number {
  return Math.floor(node / 0x10000);
}

/** A node's `Definition.index`, or {@linkcode FILE_INDEX}. */
export function indexOf(node: NodeId): number {
  return node % 0x10000;
}
