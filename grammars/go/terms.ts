/**
 * What Go's expressions and types denote.
 * @module
 */
import { UNKNOWN } from "../../src/chunk/facts/terms.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import {
  each,
  literal,
  named,
  nothing,
  partsOf,
  type TermRule,
  termsOf,
  through,
  typedBy,
} from "../shared/facts.ts";

/** The member that the first variable of a `range` gets. */
export const KEY = "<key>";

/** The last name of `a.b`, `*a.B` or `B[T]`. */
export function lastName(node: SyntaxNode | undefined): SyntaxNode | undefined {
  if (node?.type === "generic_type" || node?.type === "pointer_type") node = node.first;
  if (node?.type === "selector_expression") return node.field("field");
  if (node?.type === "qualified_type") return node.field("name");
  return node?.type.endsWith("identifier") ? node : undefined;
}

function container(name: string, ...fields: string[]): TermRule {
  return (node, facts) =>
    facts.builtin(name, ...fields.map((field) => facts.typed(node.field(field))));
}

/** By node type. */
export const terms: Record<string, TermRule> = {
  ...each("identifier package_identifier", named),
  type_identifier: (node, facts) => node.text === "any" ? UNKNOWN : facts.name(node),
  ...each<TermRule>("selector_expression qualified_type", (node, facts) => {
    return facts.member(facts.term(node.first), lastName(node)?.text);
  }),
  call_expression(node, facts) {
    const callee = node.first, args = termsOf(node.field("arguments"), facts).slice(0, 3);
    const builtin = callee?.type === "identifier" ? callee.text : "";
    if (/^(?:new|make|append)$/.test(builtin)) return facts.instance(args[0] ?? UNKNOWN);
    const generic = facts.apply(facts.term(callee), termsOf(node.field("type_arguments"), facts));
    return facts.call(generic, node.parent?.type === "expression_statement" ? [] : args);
  },
  type_conversion_expression: (node, facts) =>
    facts.call(facts.term(node.first), [facts.term(node.field("operand"))]),
  ...each("composite_literal type_assertion_expression", typedBy("type")),
  literal_value(node, facts) {
    const parent = node.parent!;
    if (parent.type !== "literal_element") return facts.term(parent);
    const holder = parent.parent!.type === "keyed_element" ? parent.parent!.parent : parent.parent;
    return facts.element(facts.term(holder));
  },
  unary_expression(node, facts) {
    const operand = facts.term(node.field("operand"));
    return node.child("<-") ? facts.element(operand) : operand;
  },
  index_expression: (node, facts) =>
    facts.apply(facts.term(node.first), [facts.term(node.field("index"))]),
  binary_expression: (node, facts) =>
    node.child("+", "-", "*", "/", "|", "&") ? facts.term(node.first) : UNKNOWN,
  ...each("parenthesized_expression slice_expression pointer_type parenthesized_type", through()),
  ...each<TermRule>("type_elem type_constraint", (node, facts) => {
    return partsOf(node).length === 1 ? facts.term(node.first) : UNKNOWN;
  }),
  generic_type: (node, facts) =>
    facts.apply(facts.term(node.first), termsOf(node.field("type_arguments"), facts)),
  ...each("slice_type array_type implicit_length_array_type", container("slice", "element")),
  map_type: container("map", "key", "value"),
  channel_type: container("chan", "value"),
  interface_type: (node, facts) => node.first ? facts.term(facts.entityOf(node)) : UNKNOWN,
  ...each("interpreted_string_literal raw_string_literal", literal("string")),
  nil: nothing,
};
