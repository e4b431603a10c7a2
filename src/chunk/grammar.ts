import type { Extraction } from "./extraction.ts";
import type { Semantics } from "./facts/types.ts";
import type { Linking } from "./facts/linking.ts";
import type { SyntaxNode } from "./syntax_node.ts";

/** Records what a node means. Returning `"skip"` leaves the nodes inside it unvisited. */
export type Rule = (node: SyntaxNode, file: Extraction) => "skip" | void;

/** How to read one language. */
export interface Grammar {
  /** The grammar's name in `tree-sitter-wasm`. */
  wasm: string;
  /** A rule per type of named node, run in document order in the file's one traversal. */
  rules: Record<string, Rule>;
  /** How its syntax becomes facts for the graph. */
  semantics?: Semantics;
  /** How its facts are linked. Loaded only by the linker. */
  linking?(): Promise<{ linking: Linking }>;
  /** Node types that stand before a definition as its siblings and belong to it: attributes. */
  attributes?: string[];
  /** Node types that are comments, besides those with `comment` in their name. */
  comments?: string[];
  /**
   * Gives the text to parse in place of the file's own, with every offset unchanged: a language
   * may blank out what its grammar cannot read. Throwing a `DowseError` makes the file plain text.
   */
  prepare?(text: string): string;
}
