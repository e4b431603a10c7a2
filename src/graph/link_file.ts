/**
 * Turns the sites of one file into references.
 * @module
 */
import { Op, type Term } from "../chunk/facts/terms.ts";
import { Flag, SITE_KINDS, SITE_WIDTH, type SiteKind } from "../chunk/facts/types.ts";
import { Arguments, signaturesOf } from "./calls.ts";
import type { Evaluator } from "./evaluator.ts";
import { EXACT, type Link } from "./links.ts";
import { findMember, isFolderSpace, isOutside, reachesOutside } from "./members.ts";
import { chooseOverload } from "./overloads.ts";
import { overridesIn } from "./overrides.ts";
import { called, mentioned, plainTarget, type Target } from "./targets.ts";
import { CALL_KINDS, type Evidence, FILE_INDEX, fileOf, indexOf, nodeId } from "./types.ts";
import { NO_TARGET, OUTSIDE, type Value } from "./value.ts";

/** A use of a name. `named` is the term of that name: for a call, its callee. */
interface Site {
  kind: SiteKind;
  line: number;
  from: number;
  name: number;
  term: Term;
  named: Term;
}

function linkOf({ kind, line, from, name }: Site, evidence: Evidence, to = NO_TARGET): Link {
  return { kind, evidence, hidden: false, line, from, name, to, receiver: -1 };
}

/** The receiver of a site, written or implicit. */
function receiverAt(cx: Evaluator, { named }: Site): Value | undefined {
  const { unit } = cx, { code } = unit;
  if (code[named] === Op.Member) return cx.evaluate(unit, code[named + 3]);
  for (let at = 1; code[named] === Op.Lookup && at < code[named + 2]; at++) {
    const owner = cx.evaluate(unit, code[named + 3 + at]), name = unit.names[code[named + 1]];
    const receives = owner.kind === "instance" || owner.kind === "type";
    if (receives && findMember(cx, owner, name)) return owner;
  }
}

/** What the receiver of a method says about the overrides that can run. See `Link.receiver`. */
function limitOfDispatch(cx: Evaluator, site: Site): number {
  const { kind, entity, self } = receiverAt(cx, site) ?? {}, { names, code } = cx.unit;
  const qualified = kind === "type" && site.kind === "call" && code[site.named] === Op.Lookup;
  if (kind === "super" || qualified) return EXACT;
  if (entity?.kind !== "type" || entity.symbol < 0 || entity.flags & Flag.Declaration) return -1;
  if (kind === "type" && !self) return EXACT;
  const inherits = !entity.members.has(names[code[site.named + 1]]);
  return inherits && !cx.linking.structural ? nodeId(entity.unit.id, entity.symbol) : -1;
}

/** The targets of a site: one per alternative that its value has. */
function targetsOf(cx: Evaluator, site: Site): Target[] {
  const { unit } = cx, { kind, named } = site, calls = CALL_KINDS.includes(kind);
  if (!calls && unit.code[named] === Op.Declared) {
    return [plainTarget(nodeId(unit.id, unit.code[named + 1]))];
  }
  const value = cx.evaluate(unit, named), args = new Arguments(cx, unit, site.term);
  const targetOf = (arm: Value) => calls ? called(cx, arm, args) : mentioned(cx, kind, arm);
  if (value.kind === "either" && value.target === NO_TARGET) return value.parts.map(targetOf);
  if (kind === "import" && isFolderSpace(value)) return [];
  const target = targetOf(value);
  if (target.node === nodeId(unit.id, site.from)) {
    // In our method on an outside type, that name is far likelier to be the type's own method.
    const receiver = receiverAt(cx, site);
    if (receiver?.self && isOutside(receiver)) target.node = NO_TARGET;
  } else if (target.node === NO_TARGET && calls && cx.linking.overloads) {
    // If no overload of ours fits, it is one that a supertype outside the project has.
    const receiver = receiverAt(cx, site),
      fitting = chooseOverload(cx, signaturesOf(cx, value), args);
    if (receiver && fitting.length === 0 && reachesOutside(cx, receiver)) target.node = OUTSIDE;
  }
  return [target];
}

/** Whether a name was looked for in vain, as opposed to being a field that has no symbol. */
function isUnfound(cx: Evaluator, site: Site): boolean {
  const op = cx.unit.code[site.named];
  return op === Op.Lookup || (op === Op.Member && receiverAt(cx, site)!.kind !== "instance");
}

function linkSite(cx: Evaluator, site: Site, links: Link[]): void {
  const targets = targetsOf(cx, site), [first] = targets;
  if (!first) return;
  if (site.kind === "call" && targets.every(({ is }) => is === "type")) site.kind = "construct";
  const minor = site.kind === "value" || site.kind === "type";
  // The import is the reference to a file, not each later use of its name.
  if (minor && first.node >= 0 && indexOf(first.node) === FILE_INDEX) return;
  const agreed = targets.every(({ node }) => node === first.node);
  if (agreed && first.node >= 0) {
    const { node, alias, runs, is } = first, link = linkOf(site, "resolved", node);
    if (is === "function") link.receiver = limitOfDispatch(cx, site);
    links.push(link);
    if (alias >= 0 && alias !== node) links.push({ ...link, hidden: true, to: alias });
    if (runs >= 0 && runs !== node && runs !== alias) {
      links.push({ ...link, hidden: true, to: runs });
    }
  } else if (agreed && first.node === OUTSIDE) {
    if (!minor) links.push(linkOf(site, "external"));
  } else if (targets.every(({ node }) => node >= 0)) {
    for (const to of new Set(targets.map(({ node }) => node))) {
      links.push(linkOf(site, "dispatch", to));
    }
  } else if (!minor || isUnfound(cx, site)) links.push(linkOf(site, "name-only"));
}

/** The references of the evaluator's file, by line. */
export function linkFile(cx: Evaluator): Link[] {
  const { unit } = cx, { code, facts: { sites } } = unit, links: Link[] = [];
  for (let at = 0; at < sites.length; at += SITE_WIDTH) {
    const kind = SITE_KINDS[sites[at]], term = sites[at + 4];
    const named = code[term] === Op.Call && CALL_KINDS.includes(kind) ? code[term + 3] : term;
    const from = (sites[at + 2] - 1) & FILE_INDEX;
    const site: Site = { kind, line: sites[at + 1], from, name: sites[at + 3], term, named };
    if (kind === "env" || kind === "key") links.push(linkOf(site, "external"));
    else if (kind !== "override") linkSite(cx, site, links);
    else {
      for (const found of overridesIn(cx, unit.entities[code[term + 1]])) {
        if (fileOf(found.from) !== unit.id) continue;
        links.push(
          Object.assign(linkOf(site, "resolved"), found, { from: indexOf(found.from), name: 0 }),
        );
      }
    }
  }
  return links;
}
