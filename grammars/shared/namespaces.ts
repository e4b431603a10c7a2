import type { Defined, Extraction } from "../../src/chunk/extraction.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/**
 * Defines a module that is left out of the qualified names of its members, as users leave it out:
 * `Store.save`, not `Company.Shop.Store.save`. It is still their `parent`.
 */
export function defineNamespace(
  node: SyntaxNode,
  file: Extraction,
  defined: Omit<Defined, "kind">,
): void {
  const { symbols } = file, first = symbols.length;
  if (!file.enclosing) {
    file.onExit(defined.last ?? node, () => {
      const cuts = new Map<number, number>();
      for (const symbol of symbols.slice(first)) {
        const isModule = symbol.kind === "module", cut = cuts.get(symbol.parent) ?? 0;
        cuts.set(symbol.index, isModule ? symbol.qualifiedName.length + 1 : cut);
        if (!isModule) symbol.qualifiedName = symbol.qualifiedName.slice(cut);
      }
    });
  }
  file.define(node, { ...defined, kind: "module" });
}
