/**
 * Where a construct has no closing token, grammars put the comments after it inside it, although
 * they describe what comes next.
 * @module
 */
import type { Defined, Extraction } from "../../src/chunk/extraction.ts";
import { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import type { Definition } from "../../src/chunk/types.ts";

const COMMENT = /comment$|^haddock$/;

/** Haddock's mark for a comment on the next definition, even past blank lines. */
const DESCRIBES_NEXT = /^(--|\{-) ?\|/;

/** The comment that the node `id` is, or is a token of. */
function commentAt({ tree }: SyntaxNode, id: number): SyntaxNode | undefined {
  const node = new SyntaxNode(tree, id), { parent } = node;
  if (parent && COMMENT.test(parent.type)) return parent;
  return COMMENT.test(node.type) ? node : undefined;
}

function lastToken(node: SyntaxNode): SyntaxNode {
  let id = node.after - 1;
  for (let comment; id > node.id && (comment = commentAt(node, id));) id = comment.id - 1;
  return new SyntaxNode(node.tree, Math.max(id, node.id));
}

/** Defines a symbol without the comments that trail it, and with those right above it. */
export function defineTrimmed(
  node: SyntaxNode,
  file: Extraction,
  defined: Defined,
): Definition | undefined {
  const whole = defined.last ?? node, token = lastToken(whole), { lines } = file;
  const symbol = file.define(
    node,
    token.after < whole.after ? { ...defined, last: token } : defined,
  );
  if (!symbol || symbol.docEnd > symbol.docStart) return symbol;
  let { id } = defined.outer ?? node;
  while (id > 1 && new SyntaxNode(node.tree, id - 1).after > id) id--;
  for (let comment; id > 1 && (comment = commentAt(node, id - 1)); id = comment.id) {
    const line = lines.lineAt(comment.start), end = comment.start + comment.text.trimEnd().length;
    const binds = symbol.docEnd === symbol.docStart && DESCRIBES_NEXT.test(comment.text);
    if (lines.lineAt(end - 1) + 1 !== symbol.leadLine && !binds) break;
    if (lines.text.slice(lines.startOf(line), comment.start).trim()) break;
    if (symbol.docEnd === symbol.docStart) symbol.docEnd = end;
    symbol.docStart = comment.start, symbol.leadLine = line;
  }
  return symbol;
}
