/**
 * The scopes, imports, exports and sites of TypeScript and JavaScript.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import type { Lazy } from "../../src/chunk/facts/scope.ts";
import { Op, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import type { Semantics } from "../../src/chunk/facts/types.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import {
  each,
  type FactRule,
  MAX_NESTING,
  mention,
  mentionKey,
  partsOf,
  shortText,
} from "../shared/facts.ts";
import { assign } from "./assignments.ts";
import { bindPattern, declarationRules, lastName } from "./declarations.ts";
import { narrowByClass, narrowByGuard } from "./narrowing.ts";
import { AWAITED, keyText, required, specifierOf, terms, WHOLE } from "./terms.ts";

const GLOBALS = new Set(
  `AbortController AbortSignal Array ArrayBuffer ArrayLike AsyncGenerator AsyncIterable
  AsyncIterableIterator BigInt Blob Boolean Buffer Bun DataView Date Deno Error Event EventTarget
  Exclude Extract File FormData Function Generator Headers InstanceType Intl Iterable IterableIterator
  Iterator JSON Map Math NonNullable Number Object Omit Partial Pick Promise PromiseLike Proxy
  RangeError ReadableStream Readonly ReadonlyArray ReadonlyMap ReadonlySet Record Reflect RegExp
  Request Required Response Set String Symbol SyntaxError TextDecoder TextEncoder TransformStream
  TypeError URL URLSearchParams Uint8Array WeakMap WeakRef WeakSet WebSocket Worker WritableStream
  atob btoa clearInterval clearTimeout console crypto decodeURI decodeURIComponent document encodeURI
  encodeURIComponent fetch isFinite isNaN localStorage navigator parseFloat parseInt performance
  process queueMicrotask require setImmediate setInterval setTimeout structuredClone`.split(/\s+/),
);
const ENVIRONMENT = /^(?:process|import\.meta|Bun)\.env$/;

function importSite(source: SyntaxNode | undefined, facts: FactsBuilder): () => number {
  const specifier = keyText(source), module = () => specifier ? facts.module(specifier) : UNKNOWN;
  facts.site("import", source, module, specifier);
  return module;
}

function readImport(node: SyntaxNode, facts: FactsBuilder): void {
  const legacy = node.child("import_require_clause"), source = (legacy ?? node).field("source");
  const module = importSite(source, facts), whole = () => required(keyText(source) ?? "", facts);
  const member = (name?: string) => () =>
    name === "default" ? facts.lookup(name, [module()], whole()) : facts.member(module(), name);
  const bind = (name: SyntaxNode | undefined, value: Lazy) =>
    facts.bind(name, value, { imported: true });
  if (legacy) return bind(legacy.first, whole);
  for (const part of partsOf(node.child("import_clause"))) {
    if (part.type === "namespace_import") bind(part.first, module);
    for (const item of part.type === "named_imports" ? partsOf(part) : part.first ? [] : [part]) {
      const name = item.field("name") ?? item,
        value = member(item === part ? "default" : keyText(name));
      facts.site("import", name, value, keyText(name));
      bind(item.field("alias") ?? name, value);
    }
  }
}

function readExport(node: SyntaxNode, facts: FactsBuilder): void {
  const scope = facts.scopeAt(node.start), owner = scope === facts.root ? facts.file : scope.owner;
  const source = node.field("source"), module = source && importSite(source, facts);
  const give = (name: string | undefined, value: Lazy) => {
    if (owner && (owner === facts.file || !owner.members?.has(name!))) {
      facts.define(owner, name, value);
    }
  };
  const declaration = node.field("declaration"), clause = node.child("export_clause");
  const isDefault = node.child("default"), space = node.child("namespace_export")?.first;
  for (const item of partsOf(clause)) {
    const name = item.field("name"), alias = item.field("alias");
    const value = module ? () => facts.member(module(), keyText(name)) : name;
    facts.site("import", name, value, keyText(name));
    facts.claim(alias);
    give(keyText(alias ?? name), value);
  }
  if (space) facts.claim(space), give(keyText(space), module);
  else if (module && !clause) owner?.bases.push(module);
  else if (node.child("=")) give(WHOLE, partsOf(node).at(-1));
  else if (isDefault && !declaration) give("default", node.field("value"));
  // All that a namespace declares is a member of it already.
  if (!declaration || !owner || (owner !== facts.file && !isDefault)) return;
  facts.later(() => {
    const inner = declaration.type === "ambient_declaration" ? declaration.first! : declaration;
    const heads = inner.field("name") ? [inner] : partsOf(inner);
    for (const name of heads.flatMap((head) => namesIn(head.field("name")))) {
      const as = isDefault ? "default" : name;
      if (!owner.members?.has(as)) give(as, () => facts.name(node, name));
    }
  });
}

function namesIn(pattern: SyntaxNode | undefined, depth = 0): string[] {
  if (!pattern || depth > MAX_NESTING) return [];
  if (!pattern.first) return [pattern.text];
  const inner = pattern.field("value") ?? pattern.field("left");
  return (inner ? [inner] : partsOf(pattern)).flatMap((part) => namesIn(part, depth + 1));
}

function declareVariable(node: SyntaxNode, facts: FactsBuilder): void {
  const statement = node.parent!, type = node.field("type"), value = node.field("value");
  const here = facts.scopeAt(node.start), pattern = node.field("name");
  const scope = statement.type === "variable_declaration" ? here.body : here;
  const loaded = value?.type === "await_expression" || value?.type === "member_expression"
    ? value.first
    : value;
  const from = type || statement.child("const") ? undefined : node.end;
  const held = type ? () => facts.typed(type) : value ?? (() => facts.either());
  bindPattern(
    pattern,
    held,
    { scope, from, until: here.end, imported: !!specifierOf(loaded) },
    facts,
  );
  if (pattern?.type !== "object_pattern" || !ENVIRONMENT.test(shortText(value))) return;
  for (const part of partsOf(pattern)) facts.note("env", part.start, keyText(part.first ?? part));
}

function readCall(node: SyntaxNode, facts: FactsBuilder): void {
  const callee = node.first, specifier = specifierOf(node), name = lastName(callee);
  if (specifier) return void (facts.claim(callee), importSite(specifier, facts));
  if (callee?.type === "super") return facts.site("call", callee, node);
  narrowByGuard(node, facts);
  const method = name?.text, holder = callee?.field("object");
  if ((method === "call" || method === "apply") && holder) {
    // `f.call(this)` runs `f`.
    const inner = lastName(holder);
    if (inner && node.field("arguments")?.first?.type === "this") {
      return facts.claim(name), facts.site("call", inner, holder);
    }
  }
  facts.site(node.type === "new_expression" ? "construct" : "call", name, () => {
    const term = facts.term(node);
    return facts.code[term] === Op.Call
      ? term
      : facts.term(callee?.type === "await_expression" ? callee.first : callee);
  });
  if (method !== "get" && method !== "getOrThrow") return;
  const key = node.field("arguments")?.first;
  if (shortText(holder) === "Deno.env") mention(facts, "env", key);
  else mentionKey(facts, holder, key);
}

const rules: Record<string, FactRule> = {
  ...declarationRules,
  import_statement: readImport,
  export_statement: readExport,
  import_alias: (node, facts) => facts.bind(node.first, node.children[1], { imported: true }),
  ...each<FactRule>("statement_block for_statement switch_body", (node, facts) => {
    const around = facts.scopeAt(node.start);
    if (around.end !== node.end || around === facts.root) facts.scope(node);
  }),
  for_in_statement(node, facts) {
    const right = node.field("right"), scope = facts.scope(node);
    const item = () => facts.unwrap(facts.element(facts.term(right)), AWAITED);
    if (!node.field("kind")) return;
    bindPattern(node.field("left"), node.child("of") ? item : undefined, { scope }, facts);
  },
  catch_clause: (node, facts) =>
    bindPattern(node.field("parameter"), undefined, { scope: facts.scope(node) }, facts),
  variable_declarator: declareVariable,
  ...each("assignment_expression augmented_assignment_expression", assign),
  return_statement(node, facts) {
    if (node.first) facts.scopeAt(node.start).function?.returns.push(node.first);
  },
  binary_expression(node, facts) {
    if (node.child("instanceof")) narrowByClass(node, facts);
  },
  ...each("call_expression new_expression", readCall),
  decorator({ first }, facts) {
    const callee = first?.type === "call_expression" ? first.first : first;
    facts.site("decorator", lastName(callee), callee);
  },
  ...each<FactRule>(
    "jsx_opening_element jsx_self_closing_element jsx_closing_element",
    (node, facts) => {
      const tag = node.field("name"), name = lastName(tag);
      const isComponent = tag?.type === "member_expression" || /^[^a-z]/.test(name?.text ?? "");
      if (isComponent && node.type !== "jsx_closing_element") facts.site("jsx", name, tag);
      else facts.claim(name);
    },
  ),
  member_expression(node, facts) {
    const property = node.field("property");
    if (!ENVIRONMENT.test(shortText(node.first))) facts.site("value", property, node);
    else if (!node.fills("left") || node.parent!.type === "binary_expression") {
      facts.site("env", property, undefined);
    }
  },
  subscript_expression(node, facts) {
    const key = node.field("index");
    if (key?.type !== "string") return;
    if (ENVIRONMENT.test(shortText(node.first))) mention(facts, "env", key);
    else mentionKey(facts, node.first, key);
  },
  nested_type_identifier: (node, facts) => facts.site("type", node.field("name"), node),
  identifier: (node, facts) => facts.use("value", node),
  type_identifier: (node, facts) => facts.use("type", node),
};

/** How TypeScript and JavaScript become facts. */
export const semantics: Semantics = {
  family: "ecmascript",
  rules,
  terms,
  unbound(name, facts) {
    if (name === "exports") return facts.term(facts.file);
    return GLOBALS.has(name) ? facts.outside(name) : UNKNOWN;
  },
};
