/**
 * What the expressions and types of TypeScript and JavaScript denote.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import { CONSTRUCTOR, NOTHING, type Term, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import {
  collection,
  each,
  literal,
  named,
  nothing,
  partsOf,
  positionOf,
  type TermRule,
  termsOf,
  through,
} from "../shared/facts.ts";
import { testedProperty } from "./narrowing.ts";

/** The member that holds what `await` gives. */
export const AWAITED = "await";

/** The member that holds what `module.exports` or `export =` was set to. */
export const WHOLE = "export=";

const MAX_ARGUMENTS = 8;
const PREDEFINED = new Map([["string", "String"], ["number", "Number"], ["boolean", "Boolean"]]);

/** The text of a string literal, or of a key that is a plain name. */
export function keyText(key: SyntaxNode | undefined): string | undefined {
  if (key?.type === "string") return key.text.slice(1, -1);
  return key?.type.includes("identifier") ? key.text : undefined;
}

/** What `require(specifier)` gives. */
export function required(specifier: string, facts: FactsBuilder): Term {
  const module = facts.module(specifier);
  return facts.all(facts.unwrap(module, WHOLE), module);
}

/** The string of a `require("…")` or an `import("…")`. */
export function specifierOf(call: SyntaxNode | undefined): SyntaxNode | undefined {
  const callee = call?.type === "call_expression" ? call.first : undefined;
  const loads = callee?.type === "import" ||
    (callee?.type === "identifier" && callee.text === "require");
  const specifier = loads ? call!.field("arguments")?.first : undefined;
  return specifier?.type === "string" ? specifier : undefined;
}

/** `generic` with the type arguments that follow it in `node`. */
export function withArguments(generic: Term, node: SyntaxNode, facts: FactsBuilder): Term {
  return facts.apply(generic, termsOf(node.field("type_arguments"), facts));
}

const invocation: TermRule = (node, facts) => {
  const callee = node.first, specifier = keyText(specifierOf(node));
  if (specifier !== undefined) {
    return callee!.type === "import"
      ? facts.builtin("Promise", facts.module(specifier))
      : required(specifier, facts);
  }
  const list = node.field("arguments"), unused = node.parent?.type === "expression_statement";
  const args = (list?.type === "arguments" ? partsOf(list) : list ? [list] : []).slice(
    0,
    MAX_ARGUMENTS,
  )
    .map((arg) => {
      const entity = facts.entityOf(arg);
      if (entity?.kind === "shape" && (unused || !entity.members)) return UNKNOWN;
      // Where the result is not used, all that matters of a callback is that it is one.
      return entity?.kind === "function" && unused ? facts.outside("<callback>") : facts.term(arg);
    });
  const runs = facts.term(callee?.type === "await_expression" ? callee.first : callee);
  if (callee?.type === "super") return facts.call(facts.member(runs, CONSTRUCTOR), args);
  const method = callee?.field("property")?.text;
  if (method === "bind") return facts.all(facts.call(runs, args), facts.term(callee!.first));
  const result = facts.call(withArguments(runs, node, facts), args);
  // The grammar reads `await f<T>()` as a call of `await f`.
  return callee?.type === "await_expression" ? facts.unwrap(result, AWAITED) : result;
};

const genericType: TermRule = (node, facts) => {
  const name = node.field("name"), first = node.field("type_arguments")?.first;
  if (name?.text === "ReturnType") return facts.call(facts.typed(first));
  if (name?.text === "Awaited") return facts.unwrap(facts.typed(first), AWAITED);
  return withArguments(facts.term(name), node, facts);
};

/** The type that the place of an expression asks for, which types the parameters of a callback. */
export function expectedOf(node: SyntaxNode, facts: FactsBuilder): Term {
  const parent = node.parent!, outer = (of = parent) => facts.term(() => expectedOf(of, facts));
  // In code with errors, the root can be any node's parent.
  switch (node.parent?.type) {
    case "arguments":
      return facts.expected(facts.term(parent.parent), positionOf(node));
    case "variable_declarator":
    case "public_field_definition":
    case "required_parameter":
      return facts.typed(parent.field("type"));
    case "as_expression":
    case "satisfies_expression":
      return facts.typed(parent.children[1]);
    case "assignment_expression":
      return facts.term(parent.first);
    case "parenthesized_expression":
    case "ternary_expression":
    case "binary_expression":
      return outer();
    case "array":
      return facts.element(outer());
    case "object":
      return facts.member(outer(), keyText(node.field("name")));
    case "pair":
      return facts.member(outer(parent.parent), keyText(parent.first));
    case "arrow_function":
    case "return_statement": {
      let owner: SyntaxNode | undefined = parent;
      while (owner && facts.entityOf(owner)?.kind !== "function") owner = owner.parent;
      if (!owner) return UNKNOWN;
      const declared = owner.field("return_type");
      return facts.unwrap(
        declared ? facts.typed(declared) : facts.parameter(outer(owner), -1),
        AWAITED,
      );
    }
  }
  return UNKNOWN;
}

const typedParts = (node: SyntaxNode, facts: FactsBuilder): Term[] =>
  partsOf(node).map((part) => facts.typed(part));

/** By node type. Functions, classes and objects denote the entities that their rules made. */
export const terms: Record<string, TermRule> = {
  ...each("identifier type_identifier shorthand_property_identifier", named),
  ...each<TermRule>("this this_type", (node, facts) => facts.selfAt(node)),
  super: (node, facts) => facts.superOf(facts.selfAt(node)),
  ...each<TermRule>("member_expression nested_identifier nested_type_identifier", (node, facts) => {
    const tested = testedProperty(node, facts);
    if (tested !== undefined) return tested;
    const name = (node.field("property") ?? node.field("name"))?.text, owner = node.first;
    if (name === "exports" && owner?.text === "module") return facts.term(facts.file);
    // In a type, `import("x").Name` needs no `await`.
    const object = specifierOf(owner)
      ? facts.unwrap(facts.term(owner), AWAITED)
      : facts.term(owner);
    return name === "prototype"
      ? facts.all(facts.member(object, name), facts.instance(object))
      : facts.member(object, name);
  }),
  subscript_expression(node, facts) {
    const index = node.field("index"), owner = facts.term(node.first);
    if (index?.type === "string") return facts.member(owner, keyText(index));
    return /^\d\d?$/.test(index?.type === "number" ? index.text : "")
      ? facts.item(owner, Number(index!.text))
      : facts.element(owner);
  },
  ...each("call_expression new_expression", invocation),
  instantiation_expression: (node, facts) => withArguments(facts.term(node.first), node, facts),
  await_expression: (node, facts) => facts.unwrap(facts.term(node.first), AWAITED),
  ...each(
    `parenthesized_expression satisfies_expression type_annotation readonly_type
    parenthesized_type optional_type constraint default_type literal_type
    opting_type_annotation`,
    through(),
  ),
  non_null_expression({ first }, facts) {
    // The grammar reads `!a!.b` as `(!a)!.b`.
    while (first?.type === "unary_expression" || first?.type === "binary_expression") {
      first = partsOf(first).at(-1);
    }
    return facts.term(first);
  },
  sequence_expression: (node, facts) => facts.term(partsOf(node).at(-1)),
  as_expression(node, facts) {
    const [value, type] = partsOf(node);
    // `(f as any)()` still runs `f`.
    const loosened = type?.text === "any" && node.parent!.fills("function");
    return type && !loosened ? facts.typed(type) : facts.term(value);
  },
  type_assertion: (node, facts) => facts.typed(node.first?.first),
  ...each("assignment_expression augmented_assignment_expression", through("right")),
  ...each<TermRule>("ternary_expression conditional_type", (node, facts) => {
    const arms = [node.field("consequence"), node.field("alternative")];
    return facts.either(
      ...arms.map((arm) => node.type[0] === "t" ? facts.term(arm) : facts.typed(arm)),
    );
  }),
  binary_expression(node, facts) {
    if (node.child("&&")) return facts.term(node.field("right"));
    return node.child("||", "??") ? facts.either(...termsOf(node, facts)) : UNKNOWN;
  },
  array: collection("Array"),
  spread_element: (node, facts) =>
    node.parent!.type === "array" ? facts.element(facts.term(node.first)) : UNKNOWN,
  ...each("string template_string template_literal_type", literal("String")),
  number: literal("Number"),
  regex: literal("RegExp"),
  ...each("true false", literal("Boolean")),
  ...each("null undefined", nothing),

  predefined_type({ text }, facts) {
    if (PREDEFINED.has(text)) return facts.builtin(PREDEFINED.get(text));
    return text === "void" || text === "never" ? NOTHING : UNKNOWN;
  },
  generic_type: genericType,
  type_query: (node, facts) => facts.exactly(facts.term(node.first)),
  array_type: (node, facts) => facts.builtin("Array", facts.typed(node.first)),
  rest_type: (node, facts) => facts.element(facts.typed(node.first)),
  tuple_type: (node, facts) => facts.tuple(typedParts(node, facts)),
  ...each("required_parameter optional_parameter", through("type")),
  union_type: (node, facts) => facts.either(...typedParts(node, facts)),
  intersection_type: (node, facts) => facts.all(...typedParts(node, facts)),
  lookup_type(node, facts) {
    const [owner, key] = partsOf(node),
      name = key?.type === "literal_type" ? keyText(key.first) : undefined;
    return name ? facts.member(facts.typed(owner), name) : facts.element(facts.typed(owner));
  },
};
