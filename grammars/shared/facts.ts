/**
 * What the semantics of most languages have in common.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import type { Draft, Lazy } from "../../src/chunk/facts/scope.ts";
import { NOTHING, type Term, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import { Flag } from "../../src/chunk/facts/types.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/** How deep a pattern or a list of imports is read. */
export const MAX_NESTING = 20;

/** Says what a node denotes. */
export type TermRule = (node: SyntaxNode, facts: FactsBuilder) => Term;

/** Opens scopes, binds names and records sites for a node. */
export type FactRule = (node: SyntaxNode, facts: FactsBuilder) => void;

/** One rule for each of the node types in `types`, which spaces separate. */
export function each<Rule>(types: string, rule: Rule): Record<string, Rule> {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, rule]));
}

/** The named children of a node, without comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter(({ type }) => !type.endsWith("comment")) ?? [];
}

/** The terms of a node's parts. */
export function termsOf(node: SyntaxNode | undefined, facts: FactsBuilder): Term[] {
  return partsOf(node).map((part) => facts.term(part));
}

/** A node that means what its field does, or else its first part. */
export function through(field?: string): TermRule {
  return (node, facts) => facts.term(field ? node.field(field) : partsOf(node)[0]);
}

/** A node that is a value of the type in its field. */
export function typedBy(field: string): TermRule {
  return (node, facts) => facts.typed(node.field(field));
}

/** A literal of the built-in type `name`. */
export function literal(name: string): TermRule {
  return (_node, facts) => facts.builtin(name);
}

/** A node that is a name in scope. */
export const named: TermRule = (node, facts) => facts.name(node);

/** `null` and the like. */
export const nothing: TermRule = () => NOTHING;

/** A literal collection of the built-in type `name`, whose first parts tell what it holds. */
export function collection(name: string): TermRule {
  return (node, facts) => {
    const items = partsOf(node).slice(0, 4).map((part) => facts.term(part));
    return facts.builtin(name, items.length > 0 ? facts.either(...items) : UNKNOWN);
  };
}

/** Adds a parameter to a function's signature. For `rest`, `type` is that of one argument. */
export function addParameter(
  callable: Draft,
  type: Lazy,
  sort: "required" | "optional" | "rest" = "required",
): void {
  if (callable.flags & Flag.Variadic) return;
  callable.parameters.push(type);
  if (sort === "required") callable.required = callable.parameters.length;
  if (sort === "rest") callable.flags |= Flag.Variadic;
}

const MAX_POSITION = 64;

/** The position of `node` among its parent's parts, up to a limit. */
export function positionOf(node: SyntaxNode): number {
  let position = 0;
  for (let before = node.previous; before && position < MAX_POSITION; before = before.previous) {
    if (before.named && !before.type.endsWith("comment")) position++;
  }
  return position;
}

const QUOTED = /^[a-zA-Z]{0,2}(["'`])([A-Za-z_][\w.-]{0,79})\1$/;
const SETTINGS = /(?:conf|config|configuration|settings?|cfg|viper|properties|props)(?:\(\))?$/i;

/** Records that a string names an environment variable or a config key, if it looks like a name. */
export function mention(
  facts: FactsBuilder,
  kind: "env" | "key",
  text: SyntaxNode | undefined,
): void {
  const name = text && text.end - text.start < 90 ? QUOTED.exec(text.text)?.[2] : undefined;
  if (name) facts.site(kind, text, undefined, name);
}

/** Records `key` as a config key, if what it is looked up in is called like settings. */
export function mentionKey(
  facts: FactsBuilder,
  holder: SyntaxNode | undefined,
  key: SyntaxNode | undefined,
): void {
  if (!holder || !key?.type.includes("string")) return;
  const tail = holder.tree.text.slice(Math.max(holder.start, holder.end - 16), holder.end);
  if (SETTINGS.test(tail)) mention(facts, "key", key);
}

/** The text of a node that is short enough to be a dotted name; else nothing. */
export function shortText(node: SyntaxNode | undefined): string {
  return node && node.end - node.start <= 48 ? node.text : "";
}
