import type { Facts } from "./facts/types.ts";

/** Every kind of symbol. */
export const SYMBOL_KINDS = [
  "function",
  "method",
  "class",
  "interface",
  "trait",
  "struct",
  "enum",
  "type",
  "impl",
  "annotation",
  "module",
  "constant",
  "variable",
  "field",
  "macro",
  "key",
  "section",
  "table",
  "block",
  "rule",
] as const;

/** What a symbol is, in words that hold across languages. */
export type SymbolKind = typeof SYMBOL_KINDS[number];

/** A named thing that a file defines. Lines count from 1, and ranges include their end. */
export interface Definition {
  /** Its position in the file's symbols, which are in document order. */
  index: number;
  /** The index of the symbol that it lies in, or -1. */
  parent: number;
  /** Its own name. */
  name: string;
  /** Its name after those of its owners, joined by dots: `Store.save`. */
  qualifiedName: string;
  /** What it is. */
  kind: SymbolKind;
  /** The grammar's name for its node. */
  nodeKind: string;
  /** Its head on one line, up to the body or the `=`. */
  signature: string;
  /** Whether other files may use it. */
  exported: boolean;
  /** Whether it only announces something, as a prototype or an overload signature does. */
  declaration: boolean;
  /** Its first line, decorators and attributes included. */
  startLine: number;
  /** Its last line. */
  endLine: number;
  /** The first line of the comment above it, else `startLine`. */
  leadLine: number;
  /** The offset at which its doc comment or docstring starts; `docEnd` when it has none. */
  docStart: number;
  /** The offset at which its doc comment or docstring ends. */
  docEnd: number;
}

/** A run of a file. A file's chunks follow each other without gap or overlap. */
export interface Chunk {
  /** The offset of its first UTF-16 unit. */
  start: number;
  /** The offset after its last. */
  end: number;
  /** Its first line. */
  startLine: number;
  /** Its last line. */
  endLine: number;
  /** The index of the symbol that it is, or is a part of; -1 between symbols. */
  symbol: number;
}

/** What one file holds. */
export interface ChunkedFile {
  /** Its definitions, in document order. */
  symbols: Definition[];
  /** Its chunks, in document order. */
  chunks: Chunk[];
  /** What the linker needs, if its language has semantics. */
  facts?: Facts;
  /** Why it was read as plain text, though its language has a grammar. */
  problem?: string;
}
