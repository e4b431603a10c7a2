/**
 * Semantics for next to nothing: a language's symbols become its scopes and bindings, and it says
 * only what a call looks like. That gives same-file and `self` resolution, and `name-only` for the rest.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import { type Term, UNKNOWN } from "../../src/chunk/facts/terms.ts";
import { Flag, type Place, type Semantics } from "../../src/chunk/facts/types.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import type { Definition } from "../../src/chunk/types.ts";
import type { FactRule } from "./facts.ts";

/** A call: the name called, and what stands before the dot, if anything does. */
export interface PlainCall {
  name: SyntaxNode | undefined;
  receiver?: SyntaxNode;
}

/** What {@linkcode plainSemantics} needs to know of a language. */
export interface PlainLanguage {
  family: string;
  /** By node type: the call that the node is. */
  calls: Record<string, (node: SyntaxNode) => PlainCall | undefined>;
  /** By node type: the parameters or local variables that it declares, which hide functions. */
  locals?: Record<string, (node: SyntaxNode) => (SyntaxNode | undefined)[]>;
  /** By node type: the supertypes that it lists for the type around it. */
  bases?: Record<string, (node: SyntaxNode) => (SyntaxNode | undefined)[]>;
  /** The words for the receiver inside a method. */
  self?: string[];
  /** Whether a bare name in a method can mean a member of its type. */
  implicitSelf?: boolean;
  /** Further rules, such as those for reads of the environment. */
  rules?: Record<string, FactRule>;
}

const TYPES = new Set(["class", "interface", "trait", "struct", "enum", "impl", "module"]);
const PATH = /^[\p{ID_Continue}$]+(?:(?:\.|::)[\p{ID_Continue}$]+)*$/u;

function declare(symbol: Definition, place: Place, language: PlainLanguage, facts: FactsBuilder) {
  const { name, kind, qualifiedName } = symbol, { at } = place, isType = TYPES.has(kind);
  const around = facts.scopeAt(place.start), callable = kind === "function" || kind === "method";
  const entity = isType || callable
    ? facts.entity(isType ? "type" : "function", undefined)
    : undefined;
  // A symbol that names its owner, as `function Store:save` does, belongs to that owner.
  const own = [around.self?.name, around.function?.name],
    qualifier = qualifiedName.split(".").at(-2);
  let owner = around.function ? undefined : around.self;
  if (qualifier && !own.includes(qualifier)) {
    const known = facts.drafts.find((draft) => draft.kind === "type" && draft.name === qualifier);
    owner = known ?? Object.assign(facts.entity("type", undefined), { name: qualifier });
    if (!known) facts.bind(qualifier, owner);
  }
  if (owner) facts.define(owner, name, entity, { at });
  if (!owner || (isType && owner === around.self)) facts.bind(name, entity, { at, scope: around });
  if (!entity) return;
  entity.name = name, entity.at = at;
  if (symbol.declaration) entity.flags |= Flag.Declaration;
  const self = isType ? entity : owner,
    scope = facts.scope(place, { self, function: isType ? undefined : entity });
  if (self && language.implicitSelf && self !== around.self) scope.open(() => facts.self(self));
}

/** The semantics of a language from a description of its calls. */
export function plainSemantics(language: PlainLanguage): Semantics {
  const rules: Record<string, FactRule> = { ...language.rules };
  function add<Found>(
    table: Record<string, (node: SyntaxNode) => Found> | undefined,
    use: (found: Found, facts: FactsBuilder) => void,
  ): void {
    for (const [type, read] of Object.entries(table ?? {})) {
      const before = rules[type];
      rules[type] = (node, facts) => (before?.(node, facts), use(read(node), facts));
    }
  }
  function pathTerm(node: SyntaxNode, facts: FactsBuilder): Term {
    const text = node.end - node.start < 100 ? node.text : "";
    if (language.self?.includes(text)) return facts.selfAt(node);
    if (!PATH.test(text)) return UNKNOWN;
    const [head, ...rest] = text.split(/\.|::/);
    return rest.reduce((owner, name) => facts.member(owner, name), facts.name(node, head));
  }
  add(language.locals, (names, facts) => {
    for (const name of names) {
      if (name && facts.scopeAt(name.start).function) facts.bind(name, undefined);
    }
  });
  add(language.bases, (bases, facts) => {
    for (const base of bases) {
      const type = base && facts.scopeAt(base.start).self, term = () => pathTerm(base!, facts);
      if (!type) continue;
      if (type.bases.push(term) === 1) facts.checkOverrides(type);
      facts.site("extends", base, term, base.text.split(/\.|::/).at(-1));
    }
  });
  add(language.calls, (call, facts) => {
    if (!call?.name) return;
    const { name, receiver } = call;
    facts.site(
      "call",
      name,
      () => receiver ? facts.member(pathTerm(receiver, facts), name.text) : facts.name(name),
    );
  });
  return {
    family: language.family,
    rules,
    terms: {},
    defined: (symbol, place, facts) => declare(symbol, place, language, facts),
  };
}
