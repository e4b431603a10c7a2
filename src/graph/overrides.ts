/**
 * Finds what the methods of a type override or implement.
 * @module
 */
import { CALLED, CONSTRUCTOR } from "../chunk/facts/terms.ts";
import { Flag } from "../chunk/facts/types.ts";
import type { Evaluator } from "./evaluator.ts";
import { ancestorsOf, listedBases } from "./lineage.ts";
import { findMember, listedMember, ownMember } from "./members.ts";
import { declaredParameter, sameParameters } from "./overloads.ts";
import { EVERY_MEMBER, INTERFACES } from "./tokens.ts";
import type { Entity } from "./unit.ts";
import { alternativesOf, sameType, type Value } from "./value.ts";

/** A method or a type, and the one that it stands in for. Both are node ids. */
export interface Override {
  kind: "override" | "extends";
  from: number;
  to: number;
}

/** Whether the type of `self` has every method of a structural interface. */
function satisfies(cx: Evaluator, self: Value, required: Entity): boolean {
  const whole = cx.valueOf(required);
  if (required === self.entity) return false;
  return [whole, ...ancestorsOf(cx, whole)].every(({ entity }) =>
    [...entity?.members.keys() ?? []].every((name) => {
      const [theirs] = alternativesOf(ownMember(cx, cx.valueOf(entity!), name));
      const [mine] = alternativesOf(findMember(cx, self, name));
      if (mine?.kind !== "function" || theirs?.kind !== "function") return false;
      const { parameters } = theirs.entity!;
      return parameters.length === mine.entity!.parameters.length && parameters.every((_, at) => {
        const a = declaredParameter(cx, mine, at), b = declaredParameter(cx, theirs, at);
        return a.kind !== "instance" || b.kind !== "instance" || sameType(a, b);
      });
    })
  );
}

function implicitInterfaces(cx: Evaluator, self: Value, holders: Entity[]): Value[] {
  const names = new Set(holders.flatMap(({ members }) => [...members.keys()]));
  const candidates = new Set(
    [...names].flatMap((name) => cx.world.published(cx, INTERFACES, name)),
  );
  return [...candidates].filter((one) => satisfies(cx, self, one)).map((one) => cx.valueOf(one));
}

/** The overrides of the methods that `holder` lists, and the interfaces that it has implicitly. */
export function overridesIn(cx: Evaluator, holder: Entity): Override[] {
  const self = cx.selfIn(holder), found: Override[] = [];
  let supertypes: Value[];
  if (cx.linking.structural) {
    const isType = holder.kind === "type", from = cx.valueOf(holder).target;
    const holders = isType ? cx.world.published(cx, holder.space ?? "", EVERY_MEMBER) : [holder];
    supertypes = implicitInterfaces(cx, self, holders);
    for (const { target: to } of isType ? supertypes : []) {
      found.push({ kind: "extends", from, to });
    }
  } else if (holder.kind === "extension") {
    supertypes = listedBases(cx, holder).flatMap((base) => [base, ...ancestorsOf(cx, base)]);
  } else supertypes = ancestorsOf(cx, self);
  for (const name of supertypes.length > 0 ? holder.members.keys() : []) {
    if (name === CONSTRUCTOR || name === CALLED) continue;
    const bases = supertypes.flatMap((base) =>
      base.entity ? alternativesOf(ownMember(cx, base, name)) : []
    );
    for (const method of bases.length > 0 ? alternativesOf(listedMember(cx, holder, name)) : []) {
      if (method.kind !== "function" || method.entity!.flags & Flag.Static) continue;
      for (const base of bases) {
        const overloaded = cx.linking.overloads && holder.kind !== "extension";
        if (overloaded && (base.kind !== "function" || !sameParameters(cx, method, base))) continue;
        if (base.kind === "function" && base.entity!.flags & Flag.Static) continue;
        found.push({ kind: "override", from: method.target, to: base.target });
      }
    }
  }
  return found.filter(({ from, to }) => from >= 0 && to >= 0 && from !== to);
}
