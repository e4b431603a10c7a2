import { SyntaxNode } from "../../src/chunk/syntax_node.ts";

const NOISE = /comment|haddock|^(annotation|attribute|attribute_list)$/;

/**
 * The signature of `node` up to `stop`, for grammars that keep annotations inside a definition.
 * Annotations, comments and the default values of parameters are left out.
 */
export function cleanHead(node: SyntaxNode, stop: SyntaxNode | undefined): string {
  const { tree, after } = node, end = stop?.start ?? node.end;
  let head = "", from = node.start;
  for (let id = node.id + 1; id < after; id++) {
    const inner = new SyntaxNode(tree, id);
    if (inner.start >= end) break;
    const isDefault = inner.type === "=" && id + 1 < after;
    const dropped = isDefault
      ? new SyntaxNode(tree, id + 1)
      : inner.named && NOISE.test(inner.type) && inner;
    if (!dropped) continue;
    head += tree.text.slice(from, inner.start) + (isDefault ? "= ..." : "");
    from = dropped.end, id = dropped.after - 1;
  }
  return (head + tree.text.slice(from, end)).trim().replace(/ ?[:;={]$/, "");
}
