import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/** What a C or C++ declarator declares. */
export interface Declarator {
  name: string;
  /** The scopes written before the name, joined by dots. */
  owner?: string;
  /** Whether it is a function, and not a pointer to one. */
  callable: boolean;
  pointer: boolean;
}

const NAMES = /identifier$|^(?:destructor_name|operator_name|primitive_type)$/;

/** Reads a declarator from the outside in, down to its name. */
export function readDeclarator(node: SyntaxNode | undefined): Declarator | undefined {
  let callable = false, pointer = false, owner: string | undefined;
  while (node) {
    const { type } = node;
    if (type === "qualified_identifier") {
      const scope = node.field("scope"), part = (scope?.field("name") ?? scope)?.text;
      if (part) owner = owner ? `${owner}.${part}` : part;
      node = node.field("name");
    } else if (type === "operator_cast") {
      return { name: node.text.split("(", 1)[0].trim(), owner, callable: true, pointer };
    } else if (NAMES.test(type)) {
      const name = node.text.replace(/^operator\s+(?=\W)/, "operator");
      return name ? { name, owner, callable, pointer } : undefined;
    } else {
      if (type === "function_declarator") callable = true;
      else if (type.startsWith("pointer_")) callable = false, pointer = true;
      else if (type === "array_declarator" || type === "reference_declarator") callable = false;
      node = node.field("declarator") ?? node.field("name") ?? node.first;
    }
  }
}
