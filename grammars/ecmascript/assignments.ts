/**
 * What JavaScript declares by assigning: fields, prototypes and CommonJS exports.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import { scopeBinding } from "../../src/chunk/facts/names.ts";
import { Draft } from "../../src/chunk/facts/scope.ts";
import { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import { shortText } from "../shared/facts.ts";
import { forgetTests } from "./narrowing.ts";
import { WHOLE } from "./terms.ts";

/** The entity that an expression is plainly seen to be, so that members can be added to it. */
export function holderOf(node: SyntaxNode | undefined, facts: FactsBuilder): Draft | undefined {
  if (!node) return undefined;
  const text = shortText(node), scope = facts.scopeAt(node.start);
  if (node.type === "this") return scope.self;
  if (text.endsWith(".prototype")) {
    const owner = holderOf(node.first, facts),
      prototype = owner?.members?.get("prototype")?.[0].value;
    if (!(prototype instanceof Draft)) return owner?.kind === "type" ? owner : undefined;
    owner!.target ??= prototype;
    return prototype;
  }
  let value = scopeBinding(scope, text)?.names?.get(text)?.[0].value;
  if (!value) return /^(?:module\.)?exports$/.test(text) ? facts.file : undefined;
  while (value instanceof SyntaxNode && value.type === "assignment_expression") {
    value = value.field("right");
  }
  if (value instanceof SyntaxNode) {
    return shortText(value) === "module.exports" ? facts.file : facts.entityOf(value);
  }
  return value instanceof Draft ? value : undefined;
}

/** Where what an assignment gives stops being certain. */
function certainUntil(node: SyntaxNode): number {
  const statement = node.parent!, block = statement.parent;
  if (statement.type !== "expression_statement") return statement.end;
  return block?.type === "statement_block" || block?.type === "program" ? block.end : statement.end;
}

/** The rule for `=`, and for `??=` and the like. */
export function assign(node: SyntaxNode, facts: FactsBuilder): void {
  const left = node.first!,
    right = node.field("right"),
    plain = node.type === "assignment_expression";
  if (!plain && !node.child("??=", "||=")) return;
  if (left.type === "identifier") {
    return facts.assign(left, right, node.end, plain ? certainUntil(node) : node.end);
  }
  const property = left.field("property");
  if (!property) return;
  forgetTests(node, facts);
  if (shortText(left) === "module.exports") {
    facts.define(facts.file, WHOLE, right);
    return void facts.file.bases.push(right);
  }
  const owner = property.text === "prototype" ? holderOf(left, facts) : holderOf(left.first, facts);
  if (!owner) return;
  if (property.text === "prototype") return void owner.bases.push(right);
  facts.later(() => {
    const defines = facts.symbols.named(property.start) >= 0;
    // Setting a field that a base class declares does not declare another.
    if (!defines && owner.kind === "type" && !owner.members?.has(property.text)) return;
    facts.define(owner, property.text, right, { from: Infinity, at: property.start });
  });
}
