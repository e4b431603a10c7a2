import type { Node } from "web-tree-sitter";
import type { SiteKind } from "../site.ts";
import type { ServerOptions } from "./language_server.ts";

/** A language whose truth is "go to definition" on each callee. Syntax only finds and labels. */
export interface ServedLanguage {
  extension: string;
  server: ServerOptions;
  /** A query that captures each `@call` and its `@callee`, which any `@adjacent` must follow. */
  calls: string;
  /** What calling the declaration with this name node, as `written`, is. */
  kindOf(name: Node, written: string): SiteKind;
  /** Names of other declarations that are as right an answer as this one. */
  equivalents(name: Node): Node[];
}

const CLASS_ENTRY_POINTS = ["__init__", "__new__", "__call__"];

function pythonDefinitions(block: Node | null | undefined, names: string[]): Node[] {
  return (block?.namedChildren ?? [])
    .map((node) => (node.childForFieldName("definition") ?? node).childForFieldName("name"))
    .filter((name): name is Node => !!name && names.includes(name.text));
}

function withDecorators(definition: Node): Node {
  return definition.parent?.type === "decorated_definition" ? definition.parent : definition;
}

const python: ServedLanguage = {
  extension: ".py",
  server: {
    command: ["pyright-langserver", "--stdio"],
    settings: { python: { pythonPath: ".venv/bin/python" } },
    opensAs: "python",
  },
  calls: "(call function: (_) @callee) @call",
  kindOf({ parent }) {
    if (parent?.type === "class_definition") return "function";
    if (parent?.type !== "function_definition") return "value";
    const whole = withDecorators(parent);
    const decorators = whole.children.filter((n) => n.type === "decorator").map((n) => n.text);
    if (decorators.some((text) => /(property|\.setter)$/.test(text))) return "value";
    const onClass = decorators.some((text) => /^@(static|class)method$/.test(text));
    return whole.parent?.parent?.type === "class_definition" && !onClass ? "method" : "function";
  },
  equivalents({ parent, text }) {
    if (parent?.type === "function_definition") {
      return pythonDefinitions(withDecorators(parent).parent, [text]);
    }
    return parent?.type === "class_definition"
      ? pythonDefinitions(parent.childForFieldName("body"), CLASS_ENTRY_POINTS)
      : [];
  },
};

const GO_KINDS: Record<string, SiteKind> = {
  function_declaration: "function",
  method_declaration: "method",
  method_elem: "method",
};

const go: ServedLanguage = {
  extension: ".go",
  server: { command: ["gopls"], opensAs: "go" },
  calls: `(call_expression function: (_) @callee) @call
    (type_conversion_expression type: (_) @callee) @call
    (composite_literal type: (_) @callee) @call`,
  kindOf: ({ parent }) => GO_KINDS[parent?.type ?? ""] ?? "value",
  equivalents: () => [],
};

/** Library methods for which rust-analyzer jumps ahead, as from `parse` to the type's `from_str`. */
const RUST_SHORTCUTS = ["into", "try_into", "parse", "to_string"];

const rust: ServedLanguage = {
  extension: ".rs",
  server: {
    command: ["rust-analyzer"],
    initializationOptions: {
      checkOnSave: false,
      cachePriming: { enable: false },
      cargo: { features: "all" },
    },
    reportsStatus: true,
  },
  // A macro's arguments are bare tokens, in which a call is a name before a parenthesis.
  calls: `(call_expression function: (_) @callee) @call
    (struct_expression name: (_) @callee) @call
    (token_tree (identifier) @callee @call . (token_tree . "(") @adjacent)`,
  kindOf({ parent, text }, written) {
    if (parent?.type !== "function_item" && parent?.type !== "function_signature_item") {
      return "value";
    }
    if (text !== written && RUST_SHORTCUTS.includes(written)) return "value";
    const first = parent.childForFieldName("parameters")?.firstNamedChild;
    const self = first?.type === "self_parameter" ||
      first?.childForFieldName("pattern")?.text === "self";
    return self ? "method" : "function";
  },
  equivalents({ parent }) {
    const owner = parent?.type === "enum_variant" &&
      parent.parent?.parent?.childForFieldName("name");
    return owner ? [owner] : [];
  },
};

/** By the name of the language, which is also that of its grammar. */
export const SERVED_LANGUAGES: Record<string, ServedLanguage> = { python, go, rust };
