/**
 * What Python's expressions and annotations denote.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import { ELEMENT, NOTHING, type Term, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import {
  collection,
  each,
  literal,
  named,
  nothing,
  partsOf,
  type TermRule,
  termsOf,
  through,
} from "../shared/facts.ts";

/** The last name of `a.b.c`. */
export function lastName(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.type === "identifier" ? node : node?.field("attribute");
}

/** A value of the type that an annotation names. */
export function annotated(node: SyntaxNode | undefined, facts: FactsBuilder): Term {
  if (node?.type === "type") return facts.term(() => annotated(node.first, facts));
  if (node?.type === "string") return quoted(node, node.text.replace(/["'\s]/g, ""), facts);
  if (node?.type === "binary_operator" || node?.type === "union_type") {
    return facts.either(...partsOf(node).map((arm) => facts.term(() => annotated(arm, facts))));
  }
  return special(lastName(node)?.text, node, [], facts) ?? facts.typed(node);
}

/** The forms of `typing` that are not classes. */
function special(
  name: string | undefined,
  at: SyntaxNode | undefined,
  args: Term[],
  facts: FactsBuilder,
): Term | undefined {
  switch (name) {
    case "None":
      return NOTHING;
    case "Any":
    case "object":
      return UNKNOWN;
    case "Self":
      return facts.selfAt(at!);
    case "Optional":
    case "Union":
      return facts.either(...args);
    case "Annotated":
    case "ClassVar":
    case "Final":
    case "Required":
    case "NotRequired":
    case "Mapped":
      return args[0] ?? UNKNOWN;
    case "type":
    case "Type":
      return facts.typeOf(args[0] ?? UNKNOWN);
    case "tuple":
    case "Tuple":
      return args.length > 1 && args[1] !== UNKNOWN
        ? facts.tuple(args)
        : facts.builtin("list", ...args);
  }
}

/** An annotation in quotes, of which the parser gives only the text. */
function quoted(at: SyntaxNode, text: string, facts: FactsBuilder): Term {
  const tokens = text.length > 200 ? [] : text.match(/[\p{ID_Continue}.]+|\S/gu) ?? [];
  function union(): Term {
    const arms: Term[] = [];
    do {
      const [head, ...path] = (tokens.shift() ?? "").split("."), args: Term[] = [];
      if (tokens[0] === "[") {
        while (tokens.length > 0 && tokens.shift() !== "]") args.push(union());
      }
      const type = () => path.reduce((t, name) => facts.member(t, name), facts.name(at, head));
      arms.push(
        special(path.at(-1) ?? head, at, args, facts) ?? facts.instance(facts.apply(type(), args)),
      );
    } while (tokens[0] === "|" && tokens.shift());
    return facts.either(...arms);
  }
  return union();
}

function subscripted(head: SyntaxNode | undefined, args: SyntaxNode[], facts: FactsBuilder): Term {
  const name = lastName(head)?.text ?? "";
  if (args[0]?.type === "slice") return facts.term(head);
  if (name === "Callable" && args.length === 2) {
    const callable = facts.entity("function", undefined);
    const list = args[0].type === "type" ? args[0].first : args[0];
    for (const part of list?.type === "list" ? partsOf(list) : []) {
      callable.parameters.push(() => annotated(part, facts));
    }
    callable.target = () => annotated(args[1], facts);
    return facts.term(facts.keyed(callable, head!));
  }
  const isType = /^_?[A-Z].*[a-z]|^(?:list|dict|set|frozenset|tuple|type|deque|defaultdict)$/.test(
    name,
  );
  if (!isType) {
    const index = args[0]?.type === "integer" ? Number(args[0].text) : NaN,
      owner = facts.term(head);
    const item = facts.call(facts.member(owner, "__getitem__"));
    return index < 100 ? facts.all(item, facts.item(owner, index)) : item;
  }
  const types = args.map((arg) => annotated(arg, facts));
  return special(name, head, types, facts) ?? facts.apply(facts.term(head), types);
}

/** What iterating over a value gives. */
export function iterated(value: Term, facts: FactsBuilder): Term {
  return facts.member(facts.unwrap(value, ITERATOR), ELEMENT);
}

/** The member that holds what a class's `__iter__` returns. */
export const ITERATOR = "<iter>";

const call: TermRule = (node, facts) => {
  const callee = node.field("function"), list = node.field("arguments");
  const args = list?.type === "argument_list" ? partsOf(list) : [list],
    name = lastName(callee)?.text;
  const positional = args.filter((arg) => arg?.type !== "keyword_argument");
  switch (name) {
    case "super":
      return facts.superOf(facts.selfAt(node));
    case "cast":
      if (args.length === 2) return facts.all(annotated(args[0], facts), facts.term(args[1]));
      break;
    case "type":
      if (args.length === 1 && callee!.type === "identifier") {
        return facts.typeOf(facts.term(args[0]));
      }
      break;
    case "TypeVar": {
      const parameter = facts.entity("parameter", undefined);
      const bound = args.find((arg) => arg?.field("name")?.text === "bound")?.field("value");
      parameter.target = bound && (() => annotated(bound, facts));
      return facts.term(facts.keyed(parameter, node));
    }
  }
  return invoked(node, facts, positional.slice(0, 3));
};

/** A call as a call, also where its result is special. Only leading arguments can bind types. */
export function invoked(
  node: SyntaxNode,
  facts: FactsBuilder,
  args: (SyntaxNode | undefined)[] = [],
): Term {
  const terms = args.map((arg) => arg?.type === "string" ? UNKNOWN : facts.term(arg));
  while (terms.at(-1) === UNKNOWN) terms.pop();
  return facts.call(facts.term(node.field("function")), terms);
}

const comprehension = (name: string): TermRule => (node, facts) =>
  facts.builtin(name, facts.term(node.field("body")));

/** By node type. */
export const terms: Record<string, TermRule> = {
  identifier: named,
  attribute(node, facts) {
    const owner = facts.term(node.field("object")), name = node.field("attribute")?.text;
    return name === "__class__" ? facts.typeOf(owner) : facts.member(owner, name);
  },
  member_type: (node, facts) => facts.member(facts.term(node.first?.first), node.children[1]?.text),
  call,
  subscript: (node, facts) => subscripted(node.field("value"), node.fields("subscript"), facts),
  generic_type: (node, facts) => subscripted(node.first, partsOf(node.children[1]), facts),
  ...each("parenthesized_expression await type", through()),
  assignment: through("right"),
  named_expression: through("value"),
  conditional_expression(node, facts) {
    const [chosen, , other] = partsOf(node);
    return facts.either(facts.term(chosen), facts.term(other));
  },
  boolean_operator(node, facts) {
    const right = facts.term(node.field("right"));
    return node.child("and") ? right : facts.either(facts.term(node.field("left")), right);
  },
  binary_operator(node, facts) {
    const left = node.field("left");
    if (left?.type === "string") return facts.builtin("str");
    return node.child("|") ? facts.either(...termsOf(node, facts)) : UNKNOWN;
  },
  ...each<TermRule>("tuple expression_list", (node, facts) => {
    return node.after - node.id > 60 ? facts.builtin("list") : facts.tuple(termsOf(node, facts));
  }),
  list: collection("list"),
  set: collection("set"),
  ...each("list_comprehension generator_expression", comprehension("list")),
  set_comprehension: comprehension("set"),
  ...each("dictionary dictionary_comprehension", literal("dict")),
  ...each("string concatenated_string", literal("str")),
  ...each("integer float true false not_operator comparison_operator", literal("int")),
  none: nothing,
};
