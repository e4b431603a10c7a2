/**
 * What `instanceof` and type guards tell of a variable or a property, and where that holds.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import type { Draft, Span } from "../../src/chunk/facts/scope.ts";
import type { Term } from "../../src/chunk/facts/terms.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import { MAX_NESTING, partsOf, shortText } from "../shared/facts.ts";

/** The members of a guard that hold the type which it proves of its first argument, or of `this`. */
const ARGUMENT_IS = "<is>", RECEIVER_IS = "<this is>";

/** A span in which a property is known to have passed a test. */
interface Tested extends Span {
  value: () => Term;
}

/** By file, and by the text of a path such as `pair.key`. */
const testedPaths = new WeakMap<FactsBuilder, Map<string, Tested[]>>();

/** How many of a file's tests of one path are followed. */
const MAX_TESTS = 100;

/** What the property at `path` holds, if a test before it has told more than its declaration. */
export function testedProperty(path: SyntaxNode, facts: FactsBuilder): Term | undefined {
  const tests = testedPaths.get(facts)?.get(shortText(path));
  return tests?.findLast(({ start, end }) => start <= path.start && path.start < end)?.value();
}

/** Ends what tests have told of the property that `assignment` sets. */
export function forgetTests(assignment: SyntaxNode, facts: FactsBuilder): void {
  for (const test of testedPaths.get(facts)?.get(shortText(assignment.first)) ?? []) {
    if (test.start <= assignment.start) test.end = Math.min(test.end, assignment.end);
  }
}

/** Records what a function proves, if it is declared to return `subject is Type`. */
export function defineGuard(
  callable: Draft,
  predicate: SyntaxNode | undefined,
  firstParameter: SyntaxNode | undefined,
  facts: FactsBuilder,
): void {
  if (predicate?.type !== "type_predicate") return;
  const subject = predicate.first!.text, type = () => facts.typed(predicate.field("type"));
  if (subject === "this") facts.define(callable, RECEIVER_IS, type);
  else if (subject === firstParameter?.first?.text) facts.define(callable, ARGUMENT_IS, type);
}

function leaves(statement: SyntaxNode | undefined): boolean {
  const last = statement?.type === "statement_block" ? partsOf(statement).at(-1) : statement;
  return /^(?:return|throw|continue|break)_statement$/.test(last?.type ?? "");
}

/** The spans that run only if `test` was true. */
function spansWhereTrue(test: SyntaxNode): Span[] {
  const spans: Span[] = [];
  // What the test being true is known from: `at` being true, or being false.
  let at = test, outcome = true;
  for (let depth = 0; depth < MAX_NESTING; depth++, at = at.parent!) {
    const parent = at.parent!, { type } = parent;
    if (type === "unary_expression" && parent.child("!")) outcome = !outcome;
    else if (type === "binary_expression" && parent.child(outcome ? "&&" : "||")) {
      if (at.end < parent.end) spans.push({ start: at.end, end: parent.end });
    } else if (type !== "parenthesized_expression") break;
  }
  if (!at.fills("condition")) return spans;
  const holder = at.parent!, block = holder.parent!, consequence = holder.field("consequence");
  const alternative = holder.field("alternative");
  const loop = holder.type === "while_statement" ? holder.field("body") : undefined;
  const taken = outcome ? consequence ?? loop : alternative;
  if (taken) spans.push(taken);
  if (holder.type === "if_statement" && block.type !== "else_clause") {
    const other = outcome ? alternative?.first : consequence;
    if (leaves(other)) spans.push({ start: holder.end, end: block.end });
  }
  return spans;
}

function narrow(
  name: SyntaxNode | undefined,
  test: SyntaxNode,
  tested: () => Term,
  facts: FactsBuilder,
): void {
  if (name?.type !== "identifier" && name?.type !== "member_expression") return;
  for (const { start, end } of spansWhereTrue(test)) {
    const value = () => facts.narrowed(facts.term(name), tested());
    if (name.type === "identifier") facts.narrow(name, value, { start, end });
    else if (shortText(name)) {
      const paths = testedPaths.get(facts) ?? new Map(), tests = paths.get(name.text) ?? [];
      if (tests.length < MAX_TESTS) tests.push({ start, end, value });
      testedPaths.set(facts, paths.set(name.text, tests));
    }
  }
}

/** The rule for `x instanceof T`. */
export function narrowByClass(test: SyntaxNode, facts: FactsBuilder): void {
  narrow(test.first, test, () => facts.typed(test.field("right")), facts);
}

/** The rule for a call, which may be `isT(x)` or `x.isT()`. */
export function narrowByGuard(call: SyntaxNode, facts: FactsBuilder): void {
  if (call.parent!.type === "expression_statement") return;
  const callee = call.first, argument = call.field("arguments")?.first;
  const proved = () => facts.member(facts.term(callee), argument ? ARGUMENT_IS : RECEIVER_IS);
  narrow(argument ?? callee?.field("object"), call, proved, facts);
}
