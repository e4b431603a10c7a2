/**
 * Turns the sites of one file into references.
 * @module
 */
import { Op, type Term } from "../chunk/facts/terms.ts";
import { Flag, SITE_KINDS, SITE_WIDTH, type SiteKind } from "../chunk/facts/types.ts";
import { Arguments, calleeAmong, signaturesOf } from "./calls.ts";
import type { Evaluator } from "./evaluator.ts";
import { EXACT, type Link } from "./links.ts";
import { isFolderSpace, isOutside, reachesOutside } from "./members.ts";
import { chooseOverload } from "./overloads.ts";
import { overridesIn } from "./overrides.ts";
import { CALL_KINDS, type Evidence, FILE_INDEX, fileOf, indexOf, nodeId } from "./types.ts";
import { NO_TARGET, OUTSIDE, type Value } from "./value.ts";

/** What a site points at, and other symbols that count it among their references. */
interface Outcome {
  target: number;
  also: number[];
  constructs?: boolean;
  /** Whether something may override it. */
  method?: boolean;
}

/** The symbol that defines a function or a type, whatever it was called on the way. */
function definitionOf({ entity, kind, target }: Value): number {
  const defined = entity && entity.symbol >= 0 && (kind === "function" || kind === "type");
  return defined ? nodeId(entity.unit.id, entity.symbol) : target;
}

/** The function that a call runs, of those of one name. */
function functionCalled(cx: Evaluator, functions: Value[], args: Arguments): Value | undefined {
  if (cx.linking.overloads) {
    const chosen = chooseOverload(cx, functions, args);
    return chosen.length === 1 || chosen.every(isOutside) ? chosen[0] : undefined;
  }
  if (functions.length < 2) return functions[0];
  const bodies = functions.filter(({ entity }) => !(entity!.flags & Flag.Declaration));
  const rivals = bodies.some(({ entity }) => entity!.unit !== bodies[0].entity!.unit);
  return rivals ? undefined : bodies.at(-1) ?? chooseOverload(cx, functions, args)[0];
}

function called(cx: Evaluator, named: Value, args: Arguments): Outcome {
  const callee = calleeAmong(cx, named), constructs = callee.kind === "type";
  if (callee.kind === "module") return { target: NO_TARGET, also: [] };
  const isFunction = callee.kind === "function" || callee.kind === "all";
  const run = functionCalled(cx, signaturesOf(cx, callee), args);
  if (isFunction) {
    const reached = run?.target === NO_TARGET || named.target >= 0 ? named.target : run?.target;
    const target = run && definitionOf(run.via(reached!));
    const unnamed = target === OUTSIDE && named.target === NO_TARGET && callee.kind === "function";
    return {
      target: unnamed ? NO_TARGET : target ?? NO_TARGET,
      also: [reached ?? NO_TARGET],
      method: true,
    };
  }
  const runs = run ? definitionOf(run) : NO_TARGET;
  let target = definitionOf(callee);
  if (target === NO_TARGET) target = runs === NO_TARGET && isOutside(callee) ? OUTSIDE : runs;
  return { target, also: [runs, named.target], constructs };
}

function mentioned(cx: Evaluator, kind: SiteKind, value: Value): Outcome {
  let { target } = value;
  if (target === NO_TARGET && value.kind === "all") {
    const wanted = (part: Value) => (part.kind === "type") === (kind !== "value");
    const parts = value.parts.filter((part) => part.target !== NO_TARGET);
    if (
      kind === "value" && cx.linking.overloads &&
      parts.filter((part) => part.kind === "function").length > 1
    ) {
      return { target, also: [] };
    }
    const bodies = parts.filter(({ entity }) => !((entity?.flags ?? 0) & Flag.Declaration));
    target = (bodies.find(wanted) ?? bodies[0] ?? parts[0])?.target ?? NO_TARGET;
  }
  return { target, also: [definitionOf(value)], method: value.kind === "function" };
}

/** The outcomes of a site: one per alternative that its value has. */
function outcomesOf(cx: Evaluator, kind: SiteKind, term: Term): Outcome[] {
  const { unit } = cx, { code } = unit, calls = CALL_KINDS.includes(kind);
  if (!calls && code[term] === Op.Declared) {
    return [{ target: nodeId(unit.id, code[term + 1]), also: [] }];
  }
  const named = calls && code[term] === Op.Call ? code[term + 3] : term;
  const value = cx.evaluate(unit, named), args = new Arguments(cx, unit, term);
  if (kind === "import" && isFolderSpace(value)) return [];
  const arms = value.kind === "either" && value.target === NO_TARGET ? value.parts : [value];
  const outcomes = arms.map((arm) => calls ? called(cx, arm, args) : mentioned(cx, kind, arm));
  // No overload of ours fits, so it is one that a supertype outside the project has.
  if (outcomes[0].target === NO_TARGET && cx.linking.overloads && code[named] === Op.Member) {
    const fitting = chooseOverload(cx, signaturesOf(cx, value), args);
    const owner = cx.evaluate(unit, code[named + 3]);
    if (fitting.length === 0 && reachesOutside(cx, owner)) outcomes[0].target = OUTSIDE;
  }
  return outcomes;
}

/** The references of the evaluator's file, by line. */
export function linkFile(cx: Evaluator): Link[] {
  const { unit } = cx, { sites } = unit.facts, links: Link[] = [];
  for (let at = 0; at < sites.length; at += SITE_WIDTH) {
    const line = sites[at + 1], name = sites[at + 3], term = sites[at + 4];
    const from = sites[at + 2] === 0 ? FILE_INDEX : sites[at + 2] - 1;
    let kind = SITE_KINDS[sites[at]];
    const add = (evidence: Evidence, to: number, hidden = false, receiver = -1) =>
      links.push({ kind, evidence, hidden, line, from, name, to, receiver });
    if (kind === "env" || kind === "key") {
      add("external", NO_TARGET);
      continue;
    }
    if (kind === "override") {
      for (const found of overridesIn(cx, unit.entities[unit.code[term + 1]])) {
        if (fileOf(found.from) !== unit.id) continue;
        const { kind, to } = found, from = indexOf(found.from);
        links.push({
          kind,
          evidence: "resolved",
          hidden: false,
          line,
          from,
          name: 0,
          to,
          receiver: -1,
        });
      }
      continue;
    }
    const outcomes = outcomesOf(cx, kind, term);
    if (outcomes.length === 0) continue;
    // In our method on an outside type, that name is far likelier to be the type's own method.
    const recurs = outcomes[0].target === nodeId(unit.id, from),
      receiver = recurs && ownerOf(cx, term);
    if (receiver && receiver.self && isOutside(receiver)) outcomes[0].target = NO_TARGET;
    const targets = outcomes.length === 1
      ? [outcomes[0].target]
      : [...new Set(outcomes.map(({ target }) => target))];
    const ours = targets.filter((target) => target >= 0),
      open = targets.includes(NO_TARGET) || (ours.length > 0 && targets.includes(OUTSIDE));
    if (kind === "call" && outcomes.every(({ constructs }) => constructs)) kind = "construct";
    if (ours.length === 1 && !open) {
      add("resolved", ours[0], false, outcomes[0].method ? receiverOf(cx, term) : -1);
      const [first, second] = outcomes[0].also;
      if (first >= 0 && first !== ours[0]) add("resolved", first, true);
      if (second >= 0 && second !== ours[0] && second !== first) add("resolved", second, true);
      continue;
    }
    for (const target of open ? [] : ours) add("dispatch", target);
    const minor = kind === "value" || kind === "type";
    if (open && (!minor || isUnfound(cx, term))) add("name-only", NO_TARGET);
    else if (!open && ours.length === 0 && !minor) add("external", NO_TARGET);
  }
  return links;
}

/** Whether a name was looked for in vain, as opposed to being a field that has no symbol. */
function isUnfound(cx: Evaluator, term: Term): boolean {
  const { code } = cx.unit;
  if (code[term] === Op.Lookup) return true;
  return code[term] === Op.Member && cx.evaluate(cx.unit, code[term + 3]).kind !== "instance";
}

/** What the receiver of a method says about the overrides that can run. See `Link.receiver`. */
function receiverOf(cx: Evaluator, term: Term): number {
  const owner = ownerOf(cx, term);
  if (!owner) return -1;
  const { unit } = cx, { code } = unit, { kind, entity, self } = owner, named = calleeOf(cx, term);
  if (kind === "super") return EXACT;
  if (entity?.kind !== "type" || entity.symbol < 0 || entity.flags & Flag.Declaration) return -1;
  if (kind === "type" && !self) return EXACT;
  const inherits = !entity.members.has(unit.names[code[named + 1]]) && entity.bases.length > 0;
  return inherits || cx.linking.extensions ? nodeId(entity.unit.id, entity.symbol) : -1;
}

function calleeOf({ unit: { code } }: Evaluator, term: Term): Term {
  return code[term] === Op.Call ? code[term + 3] : term;
}

/** What stands before the dot of a site, if anything does. */
function ownerOf(cx: Evaluator, term: Term): Value | undefined {
  const { unit } = cx, named = calleeOf(cx, term);
  return unit.code[named] === Op.Member ? cx.evaluate(unit, unit.code[named + 3]) : undefined;
}
