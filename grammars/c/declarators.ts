import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/** What a C or C++ declarator declares. */
export interface Declarator {
  name: string;
  /** The node of the name. */
  node: SyntaxNode;
  /** The scopes written before the name, joined by dots. */
  owner?: string;
  /** Whether it is a function, and not a pointer to one. */
  callable: boolean;
  pointer: boolean;
  /** The innermost part that has parameters, for a function or a pointer to one. */
  signature?: SyntaxNode;
  /** The scopes written before the name, with the name. */
  qualified?: SyntaxNode;
}

const NAMES = /identifier$|^(?:destructor_name|operator_name|primitive_type)$/;

/** Reads a declarator from the outside in, down to its name. */
export function readDeclarator(node: SyntaxNode | undefined): Declarator | undefined {
  let callable = false, pointer = false, owner: string | undefined;
  let signature: SyntaxNode | undefined, qualified: SyntaxNode | undefined;
  while (node) {
    const { type } = node;
    if (type === "qualified_identifier") {
      const scope = node.field("scope"), part = (scope?.field("name") ?? scope)?.text;
      qualified ??= node;
      if (part) owner = owner ? `${owner}.${part}` : part;
      node = node.field("name");
    } else if (type === "operator_cast") {
      const name = node.text.split("(", 1)[0].trim();
      return { name, node, owner, callable: true, pointer, qualified };
    } else if (NAMES.test(type)) {
      const name = node.text.replace(/^operator\s+(?=\W)/, "operator");
      return name ? { name, node, owner, callable, pointer, signature, qualified } : undefined;
    } else {
      if (type === "function_declarator") callable = true, signature = node;
      else if (type.startsWith("pointer_")) callable = false, pointer = true;
      else if (type === "array_declarator" || type === "reference_declarator") callable = false;
      node = node.field("declarator") ?? node.field("name") ?? node.first;
    }
  }
}
