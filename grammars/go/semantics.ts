/**
 * Go's scopes, bindings and sites.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import type { Draft, Lazy, Scope } from "../../src/chunk/facts/scope.ts";
import { CALLED, Op, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import { Flag, type Semantics } from "../../src/chunk/facts/types.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import {
  addParameter,
  each,
  type FactRule,
  mention,
  mentionKey,
  partsOf,
  shortText,
} from "../shared/facts.ts";
import { isBuiltByDefault } from "./constraints.ts";
import { KEY, lastName, terms } from "./terms.ts";

const BUILTIN =
  /^(?:append|cap|clear|close|complex|copy|delete|imag|len|make|max|min|new|panic|print|println|real|recover|bool|byte|rune|string|error|comparable|uintptr|u?int\d*|(?:float|complex)\d+)$/;

/** The member by which a package is found under its own name, where its path ends in another. */
const packageKey = (name: string): string => `<package ${name}>`;

function readPackage(node: SyntaxNode, facts: FactsBuilder): void {
  const name = node.first?.text ?? "", { file } = facts;
  if (file.space !== undefined) return;
  const space = file.space = name === "main" || name.endsWith("_test") ? `./${name}` : "./";
  if (!isBuiltByDefault(node.tree.text.slice(0, node.start))) file.flags |= Flag.Variant;
  facts.root.open(() => facts.outside(space));
  facts.scope({ start: node.start, end: Infinity }, { owner: file });
  facts.define(file, packageKey(name), () => facts.outside(space));
}

function readImport(node: SyntaxNode, facts: FactsBuilder): void {
  const path = node.field("path"),
    specifier = path?.text.slice(1, -1) ?? "",
    alias = node.field("name");
  const module = () => facts.module(specifier),
    last = specifier.replace(/[/.]v\d+$/, "").split("/").at(-1)!;
  facts.site("import", path, module, specifier);
  if (alias?.type === "dot") facts.root.open(module);
  else facts.bind(alias?.text ?? last.replace(/^go-|[-.]go$/g, ""), module);
}

function bindGenerics(
  names: SyntaxNode[],
  bound: Lazy,
  owner: Draft,
  scope: Scope,
  facts: FactsBuilder,
) {
  for (const name of names) {
    const parameter = facts.entity("parameter", undefined, name);
    parameter.target = bound && (() => facts.instance(facts.term(bound)));
    owner.generics.push(parameter);
    facts.bind(name, parameter, { scope });
  }
}

function bindTypeParameters(
  node: SyntaxNode,
  owner: Draft,
  scope: Scope,
  facts: FactsBuilder,
): void {
  for (const part of partsOf(node.field("type_parameters"))) {
    bindGenerics(part.fields("name"), part.field("type"), owner, scope, facts);
  }
}

function defineFunction(node: SyntaxNode, facts: FactsBuilder): Draft {
  const holder = node.parent?.parent?.type === "var_spec" ? node.parent.parent : undefined;
  const callable = facts.entity(
    "function",
    node,
    (node.type === "func_literal" ? holder : node)?.field("name"),
  );
  const scope = facts.scope(node, { function: callable, sequential: true }),
    body = node.field("body");
  bindTypeParameters(node, callable, scope, facts);
  /** Binds the names in a list of parameters, and gives the type of each. */
  const declare = (list: SyntaxNode | undefined): Lazy[] =>
    partsOf(list).flatMap((part) => {
      const type = () => facts.typed(part.field("type")), names = part.fields("name");
      const value = part.type.startsWith("variadic") ? () => facts.builtin("slice", type()) : type;
      for (const name of names) facts.bind(name, value, { scope, from: body?.start ?? node.end });
      return names.length > 0 ? names.map(() => type) : [type];
    });
  declare(node.field("receiver"));
  const parameters = node.field("parameters"), result = node.field("result");
  for (const type of declare(parameters)) addParameter(callable, type);
  if (parameters?.child("variadic_parameter_declaration")) callable.flags |= Flag.Variadic;
  const results = result?.type === "parameter_list"
    ? declare(result)
    : result
    ? [() => facts.typed(result)]
    : [];
  callable.target = results.length > 1
    ? () => facts.tuple(results.map((one) => facts.term(one)))
    : results[0];
  return callable;
}

function defineMethod(node: SyntaxNode, facts: FactsBuilder): void {
  let type = node.field("receiver")?.first?.field("type");
  if (type?.type === "pointer_type") type = type.first;
  const callable = defineFunction(node, facts), holder = facts.entity("extension", undefined);
  const parameters = partsOf(type?.field("type_arguments")).flatMap(({ first }) => first ?? []);
  bindGenerics(parameters, undefined, holder, facts.scopeAt(node.start), facts);
  holder.at = node.start;
  holder.space = `${facts.file.space}.${lastName(type)?.text}`;
  holder.target = () => facts.typed(type);
  facts.define(holder, node.field("name"), callable);
  facts.checkOverrides(holder);
}

function defineType(node: SyntaxNode, facts: FactsBuilder): void {
  const name = node.field("name"), body = node.field("type"), scope = facts.scopeAt(node.start);
  const isAlias = node.type === "type_alias",
    hasMembers = /^(?:struct|interface)_type$/.test(body?.type!);
  const type = facts.entity(isAlias ? "alias" : "type", hasMembers && !isAlias ? body : node, name);
  facts.bind(name, type, { scope });
  bindTypeParameters(node, type, facts.scope(node), facts);
  if (isAlias) return void (type.target = () => facts.typed(body));
  if (body?.type === "function_type") facts.define(type, CALLED, body);
  else if (body?.type === "interface_type") type.flags |= Flag.Declaration | Flag.Structural;
  else if (!hasMembers) type.bases.push(body);
  if (!scope.owner) return void (type.flags &= ~Flag.Structural);
  type.space = `${facts.file.space}.${type.name}`;
  if (!(type.flags & Flag.Structural)) facts.checkOverrides(type);
}

function embed(owner: Draft, type: SyntaxNode | undefined, facts: FactsBuilder): void {
  owner.bases.push(type);
  facts.site("extends", lastName(type), type);
}

/** Binds the names on the left of `:=`, or of a `var` or `const`. */
function declare(names: SyntaxNode[], values: Lazy[], at: SyntaxNode, facts: FactsBuilder): void {
  const scope = facts.scopeAt(at.start), spread = values.length === 1 && names.length > 1;
  const [only] = values, isCall = spread && (only as SyntaxNode).type === "call_expression";
  names.forEach((name, index) => {
    const value = isCall ? () => facts.item(facts.term(only), index) : values[index];
    if (name.type !== "identifier" || name.text === "_" || scope.names?.has(name.text)) {
      facts.claim(name);
    } else facts.bind(name, value, { scope, from: scope.owner ? undefined : at.end });
  });
}

function readTypeCase(node: SyntaxNode, facts: FactsBuilder): void {
  const scope = facts.scope(node, { sequential: true }), alias = node.parent!.field("alias")?.first;
  const types = node.fields("type"), whole = node.parent!.field("value");
  const value = types.length === 1 ? () => facts.typed(types[0]) : whole;
  if (alias) facts.bind(alias.text, value, { scope, from: node.start });
}

const rules: Record<string, FactRule> = {
  package_clause: readPackage,
  import_spec: readImport,
  function_declaration(node, facts) {
    const scope = facts.scopeAt(node.start), name = node.field("name");
    facts.bind(name, defineFunction(node, facts), { scope, private: name?.text === "init" });
  },
  method_declaration: defineMethod,
  ...each<FactRule>(
    "func_literal function_type",
    (node, facts) => void defineFunction(node, facts),
  ),
  ...each("type_spec type_alias", defineType),
  ...each<FactRule>("struct_type interface_type", (node, facts) => {
    if (!facts.entityOf(node)) facts.entity("shape", node);
  }),
  method_elem(node, facts) {
    const owner = facts.entityOf(node.parent);
    if (owner) facts.define(owner, node.field("name"), defineFunction(node, facts));
  },
  type_elem(node, facts) {
    const owner = node.parent!.type === "interface_type" && facts.entityOf(node.parent);
    if (owner && partsOf(node).length === 1) embed(owner, node.first, facts);
  },
  field_declaration(node, facts) {
    const owner = facts.entityOf(node.parent!.parent),
      type = node.field("type"),
      names = node.fields("name");
    if (!owner) return;
    if (names.length === 0) embed(owner, type, facts), names.push(lastName(type)!);
    for (const name of names) facts.define(owner, name, () => facts.typed(type));
  },
  ...each<FactRule>(
    `block if_statement for_statement expression_switch_statement type_switch_statement
    expression_case communication_case`,
    (node, facts) => {
      if (facts.entityOf(node.parent)?.kind !== "function") facts.scope(node, { sequential: true });
      facts.claim(node.field("alias")?.first);
    },
  ),
  ...each("type_case default_case", readTypeCase),
  ...each<FactRule>("var_spec const_spec", (node, facts) => {
    const names = node.fields("name"), type = node.field("type");
    declare(
      names,
      type ? names.map(() => () => facts.typed(type)) : partsOf(node.field("value")),
      node,
      facts,
    );
  }),
  ...each<FactRule>("short_var_declaration receive_statement range_clause", (node, facts) => {
    const right = node.field("right"), over = () => facts.term(right);
    const values = node.type === "range_clause"
      ? [() => facts.member(over(), KEY), () => facts.element(over())]
      : node.type === "receive_statement"
      ? [right]
      : partsOf(right);
    if (node.child(":=")) declare(partsOf(node.field("left")), values, node, facts);
  }),
  ...each<FactRule>("call_expression type_conversion_expression", (node, facts) => {
    const callee = node.first, name = lastName(callee), text = name?.text ?? "";
    facts.site("call", name, () => {
      const term = facts.term(node);
      return facts.code[term] === Op.Call ? term : facts.term(callee);
    });
    const key = node.field("arguments")?.first;
    if (/^(?:os|syscall)\.(?:Getenv|LookupEnv)$/.test(shortText(callee))) {
      mention(facts, "env", key);
    } else if (text.startsWith("Get")) mentionKey(facts, callee?.field("operand"), key);
  }),
  composite_literal: (node, facts) => facts.site("construct", lastName(node.first), node.first),
  keyed_element(node, facts) {
    const key = node.first?.first;
    if (key?.type !== "identifier") return;
    facts.site(
      "value",
      key,
      () => facts.lookup(key.text, [facts.term(node.parent)], facts.name(key)),
    );
  },
  selector_expression: (node, facts) => facts.site("value", node.field("field"), node),
  qualified_type: (node, facts) => facts.site("type", node.field("name"), node),
  identifier: (node, facts) => facts.use("value", node),
  type_identifier: (node, facts) => facts.use("type", node),
};

/** How Go becomes facts. */
export const semantics: Semantics = {
  family: "go",
  rules,
  terms,
  unbound(name, facts) {
    if (BUILTIN.test(name)) return facts.outside(name);
    const imports = [...facts.root.names?.values() ?? []].map(([{ value }]) => facts.term(value));
    return /^[a-z][a-z\d]*$/.test(name)
      ? facts.lookup(packageKey(name), imports, UNKNOWN)
      : UNKNOWN;
  },
};
