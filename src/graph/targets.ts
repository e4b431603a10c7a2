/**
 * Which symbol a site points at, given the value of its term.
 * @module
 */
import { Flag, type SiteKind } from "../chunk/facts/types.ts";
import { type Arguments, calleeAmong, signaturesOf } from "./calls.ts";
import type { Evaluator } from "./evaluator.ts";
import { isOutside } from "./members.ts";
import { chooseOverload } from "./overloads.ts";
import { nodeId } from "./types.ts";
import { NO_TARGET, OUTSIDE, type Value } from "./value.ts";

/** What a site points at: a node, `OUTSIDE` or `NO_TARGET`. */
export interface Target {
  node: number;
  /** The alias through which it was reached, and what it runs. Both count the site as a reference. */
  alias: number;
  runs: number;
  is: "function" | "type" | "other";
}

/** A target that is no more than its node. */
export function plainTarget(node: number): Target {
  return { node, alias: NO_TARGET, runs: NO_TARGET, is: "other" };
}

function declares({ entity }: Value): boolean {
  return !!entity && !!(entity.flags & Flag.Declaration);
}

/** The symbol that defines a function or a type, whatever it was called on the way. */
function definitionOf({ entity, kind, target }: Value, otherwise = target): number {
  const defined = entity && entity.symbol >= 0 && (kind === "function" || kind === "type");
  return defined ? nodeId(entity.unit.id, entity.symbol) : otherwise;
}

/** The function that a call runs, of those of one name. Undefined if the code does not say. */
function functionCalled(cx: Evaluator, functions: Value[], args: Arguments): Value | undefined {
  if (cx.linking.overloads) {
    const chosen = chooseOverload(cx, functions, args);
    return chosen.length === 1 || chosen.every(isOutside) ? chosen[0] : undefined;
  }
  const [first] = functions;
  const isSame = (one: Value): boolean =>
    one.target === first.target && definitionOf(one) === definitionOf(first);
  if (functions.every(isSame)) return first;
  const bodies = functions.filter((one) => !declares(one));
  const rivals = bodies.some(({ entity }) => entity!.unit !== bodies[0].entity!.unit);
  return rivals ? undefined : bodies.at(-1) ?? chooseOverload(cx, functions, args)[0];
}

/** The target of calling `named`. */
export function called(cx: Evaluator, named: Value, args: Arguments): Target {
  const callee = calleeAmong(cx, named), { kind } = callee;
  if (kind === "module") return plainTarget(NO_TARGET);
  if (kind === "unknown") return plainTarget(callee.target);
  const run = functionCalled(cx, signaturesOf(cx, callee), args);
  if (kind === "function" || kind === "all") {
    if (!run) return plainTarget(NO_TARGET);
    const alias = named.target >= 0 ? named.target : run.target;
    return { node: definitionOf(run, alias), alias, runs: NO_TARGET, is: "function" };
  }
  const runs = run ? definitionOf(run) : NO_TARGET, own = definitionOf(callee);
  // A variable of an outside callable type may well hold a function of ours.
  const node = own === NO_TARGET && runs !== OUTSIDE ? runs : own;
  return { node, alias: named.target, runs, is: kind === "type" ? "type" : "other" };
}

/** The target of a use of `value` that is no call. */
export function mentioned(cx: Evaluator, kind: SiteKind, value: Value): Target {
  let chosen: Value | undefined = value;
  if (value.kind === "all" && value.target === NO_TARGET) {
    const parts = value.parts.filter((part) => part.target !== NO_TARGET);
    const overloaded = cx.linking.overloads &&
      parts.filter((one) => one.kind === "function").length > 1;
    const wanted = parts.filter((part) => (part.kind === "type") === (kind !== "value"));
    const candidates = wanted.length > 0 ? wanted : parts;
    chosen = overloaded && kind === "value"
      ? undefined
      : candidates.find((one) => !declares(one)) ?? candidates[0];
  }
  if (!chosen) return plainTarget(NO_TARGET);
  const is = chosen.kind === "function" ? "function" : "other";
  return { node: chosen.target, alias: NO_TARGET, runs: definitionOf(chosen), is };
}
