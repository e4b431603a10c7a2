import type { Extraction } from "../src/chunk/extraction.ts";
import type { Grammar, Rule } from "../src/chunk/grammar.ts";
import type { SyntaxNode } from "../src/chunk/syntax_node.ts";
import type { SymbolKind } from "../src/chunk/types.ts";
import { cleanHead } from "./shared/head.ts";
import { isReachable, splitOwner, valueKind } from "./shared/members.ts";

const HOLDS_PROPERTIES = /^(source_file|class_body|enum_class_body|protocol_body)$/;
const BODIES = [
  "class_body",
  "enum_class_body",
  "protocol_body",
  "function_body",
  "computed_property",
  "macro_definition",
  "willset_didset_block",
  "=",
];
const KINDS: Record<string, SymbolKind> = { struct: "struct", enum: "enum", extension: "impl" };

function isPublic(node: SyntaxNode, file: Extraction): boolean {
  const modifiers = node.child("modifiers")?.children ?? [];
  return isReachable(file) && !modifiers.some(({ text }) => /^(file)?private$/.test(text));
}

/** `name` is for what the grammar does not name. */
function declares(kind: SymbolKind, name?: string): Rule {
  return (node, file) => {
    const written = name ?? (node.field("name") ?? node.child("simple_identifier"))?.text;
    file.define(node, {
      name: written?.replaceAll("`", ""),
      kind,
      exported: isPublic(node, file),
      signature: cleanHead(node, node.child(...BODIES)),
    });
  };
}

/** Defines one of the names in `let a = 1, b = 2` or `case a, b`. */
function defineListed(
  node: SyntaxNode,
  name: SyntaxNode,
  file: Extraction,
  kind: SymbolKind,
): void {
  const outer = node.parent!, names = outer.fields("name"), { next } = node;
  const isTyped = next?.type === "type_annotation" || next?.type === "enum_type_parameters";
  file.define(names.at(-1)?.id === node.id ? outer : node, {
    name: name.text.replaceAll("`", ""),
    kind,
    exported: isPublic(outer, file),
    signature: `${cleanHead(outer, names[0])} ${node.text}${isTyped ? next.text : ""}`.trim(),
    outer,
  });
}

export const grammar: Grammar = {
  wasm: "swift",
  rules: {
    class_declaration(node, file) {
      file.define(node, {
        ...splitOwner(node.field("name")?.text.replace(/<.*/s, "") ?? ""),
        kind: KINDS[node.field("declaration_kind")?.type ?? ""] ?? "class",
        exported: isPublic(node, file),
        signature: cleanHead(node, node.field("body")),
      });
    },
    protocol_declaration: declares("interface"),
    function_declaration: declares("function"),
    protocol_function_declaration: declares("method"),
    init_declaration: declares("method", "init"),
    deinit_declaration: declares("method", "deinit"),
    subscript_declaration: declares("method", "subscript"),
    typealias_declaration: declares("type"),
    associatedtype_declaration: declares("type"),
    macro_declaration: declares("macro"),
    pattern(node, file) {
      const outer = node.parent!, name = node.field("bound_identifier");
      if (!name || !outer.type.endsWith("property_declaration")) return;
      if (!HOLDS_PROPERTIES.test(outer.parent!.type)) return;
      const fixed = outer.child("value_binding_pattern")?.text === "let";
      defineListed(node, name, file, valueKind(file, fixed));
    },
    simple_identifier(node, file) {
      if (file.enclosing?.kind !== "enum" || node.parent?.type !== "enum_entry") return;
      if (node.fills("name")) defineListed(node, node, file, "constant");
    },
  },
};
