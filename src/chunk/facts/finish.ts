import type { Lines } from "../../lines.ts";
import type { FactsBuilder } from "./builder.ts";
import { merge } from "./names.ts";
import type { Draft, Lazy } from "./scope.ts";
import { MAX_ALTERNATIVES, NOTHING, type Term, UNKNOWN } from "./terms.ts";
import { type EntityFacts, type Facts, SITE_KINDS, type SiteKind } from "./types.ts";

/** A use of a name, before its term is made. */
export interface Site {
  kind: SiteKind;
  at: number;
  name: string;
  value: Lazy;
}

const MAX_NAME = 200;

/** Makes the terms of every site, and of every entity that a site or another file can reach. */
export function finishFacts(facts: FactsBuilder, family: string, lines: Lines): Facts {
  const { symbols } = facts, owned = new Set<number>(), sites: number[] = [];
  for (const draft of facts.drafts) {
    const symbol = symbols.named(draft.at);
    if (draft.space !== undefined || draft === facts.file) facts.idOf(draft);
    if (draft === facts.file) continue;
    const owns = symbol >= 0 && !owned.has(symbol);
    draft.key = owns ? symbols.keys[symbol] : symbols.anonymousKey(draft.at, draft.name);
    owned.add(symbol);
  }
  for (const { kind, at, name, value } of facts.sites.sort((a, b) => a.at - b.at)) {
    const term = facts.term(value);
    if (kind === "value" && symbols.named(at) >= 0) continue;
    if ((name === "" && kind !== "override") || name.length > MAX_NAME) continue;
    if (term <= NOTHING && (kind === "value" || kind === "type")) continue;
    const from = symbols.around(at) + 1;
    sites.push(SITE_KINDS.indexOf(kind), lines.lineAt(at), from, facts.intern(name), term);
  }
  const entities: EntityFacts[] = [];
  for (const draft of facts.mentioned) entities.push(finishEntity(facts, draft));
  const { names, code, includes } = facts;
  return { family, names, code, entities, includes, sites, keys: symbols.keys };
}

function finishEntity(facts: FactsBuilder, draft: Draft): EntityFacts {
  const members = new Map<string, Term>(), term = (value: Lazy): Term => facts.term(value);
  for (const [name, bindings] of draft.members ?? []) {
    if (bindings.length === 1 && !bindings[0].private && name.length <= MAX_NAME) {
      members.set(name, merge(facts, bindings, bindings));
      continue;
    }
    const visible = bindings.filter((binding) => !binding.private && !binding.narrows);
    const declared = visible.filter(({ from }) => from < 0);
    if (visible.length === 0 || name.length > MAX_NAME) continue;
    members.set(name, merge(facts, declared.length > 0 ? declared : visible, visible));
  }
  const inferred = !draft.target && draft.returns.length > 0;
  return {
    kind: draft.kind,
    key: draft.key,
    name: draft.name.slice(0, MAX_NAME),
    symbol: facts.symbols.named(draft.at),
    flags: draft.flags,
    space: draft.space,
    target: inferred ? returned(facts, draft) : term(draft.target),
    generics: draft.generics.map(term),
    parameters: draft.parameters.map(term),
    required: draft.required,
    bases: draft.bases.map(term),
    members,
  };
}

/** What the `return` statements of a function give. */
export function returned(facts: FactsBuilder, { returns }: Draft): Term {
  if (returns.length > 4 * MAX_ALTERNATIVES) return UNKNOWN;
  return facts.either(...returns.map((value) => facts.term(value)));
}
