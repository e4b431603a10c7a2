import type { Extraction } from "../src/chunk/extraction.ts";
import type { Grammar } from "../src/chunk/grammar.ts";
import type { SyntaxNode } from "../src/chunk/syntax_node.ts";
import {
  isFirstUse,
  isInside,
  isReachable,
  isUpperCase,
  perFile,
  splitOwner,
} from "./shared/members.ts";

const FUNCTIONS = new Set(["function_declaration", "function_definition"]);
const DOTTED = /^[\w.:]+$/;

/** The locals that the file's closing `return` hands out. */
const returned = perFile(() => new Set<string>());

function isExported(path: string, isLocal: boolean, file: Extraction): boolean {
  return isReachable(file) && (!isLocal || returned(file).has(path));
}

function headOf(path: string, value: SyntaxNode | undefined): string {
  const parameters = value?.type === "function_definition" && value.field("parameters");
  return parameters ? `function ${path}${parameters.text}` : path;
}

/** Defines one of the names on the left of an assignment. */
function defineAssigned(node: SyntaxNode, file: Extraction): void {
  const list = node.parent!;
  if (list.type !== "variable_list" || !DOTTED.test(node.text)) return;
  const statement = list.parent!, names = list.fields("name"), path = node.text;
  const outer = statement.parent?.type === "variable_declaration" ? statement.parent : statement;
  const isLocal = outer.type === "variable_declaration";
  const position = names.findIndex(({ id }) => id === node.id);
  const value = statement.child("expression_list")?.fields("value")[position];
  const isFunction = value?.type === "function_definition";
  if (!isFunction) {
    if (isLocal ? outer.parent?.type !== "chunk" : isInside(outer, FUNCTIONS)) return;
    if (/^require\b/.test(value?.text ?? "") && isLocal || !isFirstUse(path, file)) return;
  }
  const { name, owner } = splitOwner(path);
  const fixed = isUpperCase(name) || node.next?.type === "attribute";
  file.define(position === names.length - 1 ? statement : node, {
    name,
    owner,
    kind: isFunction ? "function" : fixed ? "constant" : owner ? "field" : "variable",
    exported: isExported(path, isLocal, file),
    signature: (isLocal ? "local " : "") + headOf(path, value),
    outer,
  });
}

export const grammar: Grammar = {
  wasm: "lua",
  rules: {
    chunk(node, file) {
      const value = node.child("return_statement")?.first?.first;
      const table = value?.type === "function_call" ? value.field("arguments") : value;
      for (const part of value ? [value, ...table?.children ?? []] : []) {
        const name = part.field("value") ?? part;
        if (name.type === "identifier") returned(file).add(name.text);
      }
    },
    function_declaration(node, file) {
      const path = node.field("name")?.text ?? "";
      file.define(node, {
        ...splitOwner(path.replace(":", ".")),
        kind: path.includes(":") ? "method" : "function",
        exported: isExported(path, !!node.child("local"), file),
        body: node.field("parameters")?.end,
      });
    },
    identifier: defineAssigned,
    dot_index_expression: defineAssigned,
    field(node, file) {
      const name = node.field("name"), value = node.field("value");
      if (name?.type !== "identifier" || node.child("[")) return;
      const isFunction = value?.type === "function_definition";
      const isMember = node.parent?.parent?.type === "expression_list";
      if (!isFunction && (!isMember || isInside(node, FUNCTIONS))) return;
      file.define(node, {
        name,
        kind: isFunction ? "function" : "field",
        exported: isReachable(file),
        signature: headOf(name.text, value),
      });
    },
  },
};
