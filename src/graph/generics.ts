/**
 * Types as values: making instances, applying type arguments and inferring them.
 * @module
 */
import { CALLED, ELEMENT } from "../chunk/facts/terms.ts";
import type { Evaluator } from "./evaluator.ts";
import { ancestorsOf } from "./lineage.ts";
import { findMember } from "./members.ts";
import type { Entity } from "./unit.ts";
import {
  allOf,
  type Bindings,
  eitherOf,
  NO_TARGET,
  sameType,
  substitute,
  UNKNOWN_VALUE,
  Value,
} from "./value.ts";

const NONE: never[] = [];

/** The type parameters that an entity lists. */
export function genericsOf(cx: Evaluator, { unit, generics }: Entity): Entity[] {
  if (generics.length === 0) return NONE;
  return generics.flatMap((term) => {
    const value = cx.evaluate(unit, term);
    return value.kind === "parameter" ? value.entity! : [];
  });
}

/** What a type parameter stands for when nothing says: its default, else its bound. */
export function fallbackOf(cx: Evaluator, parameter: Entity): Value {
  const [preset] = parameter.parameters;
  return preset ? cx.evaluate(parameter.unit, preset) : cx.targetOf(parameter);
}

/** The bindings under which the members of `owner` are read, when they are used on `self`. */
export function bindingsOf(cx: Evaluator, owner: Value, self?: Value): Bindings | undefined {
  const { entity, parts } = owner;
  if (!entity || entity.kind === "shape" || entity.kind === "module") return owner.bindings;
  const parameters = genericsOf(cx, entity);
  // A type that is named without arguments leaves them to be inferred from a call.
  if (parts.length >= parameters.length || (owner.kind === "type" && entity.kind === "type")) {
    return { parameters, values: parts, self };
  }
  return { parameters, values: parameters.map((p, at) => parts[at] ?? fallbackOf(cx, p)), self };
}

/** A value of `type`. */
export function instanceOf(cx: Evaluator, type: Value): Value {
  const { kind, entity, parts } = type;
  if (kind === "type" && entity!.kind === "alias") {
    const expand = () => substitute(cx.targetOf(entity!), bindingsOf(cx, type));
    return cx.deeper(expand) ?? UNKNOWN_VALUE;
  }
  if (kind === "typeOf") return parts[0];
  if (kind === "either") return eitherOf(parts.map((arm) => instanceOf(cx, arm)));
  if (kind === "all") {
    const types = parts.filter((part) => part.kind === "type");
    return allOf((types.length > 0 ? types : parts).map((part) => instanceOf(cx, part)))!;
  }
  if (kind !== "type" && kind !== "outside") return type.via(NO_TARGET);
  const instance = type.copy("instance");
  instance.target = NO_TARGET;
  return instance;
}

/** `generic<args>`. Applied to a collection, it is indexing. */
export function applyTo(cx: Evaluator, generic: Value, args: Value[]): Value {
  const { kind, entity, parts } = generic;
  if (kind === "all") return generic.copy(kind, parts.map((part) => applyTo(cx, part, args)));
  if (kind === "type" || kind === "outside") {
    return generic.copy(kind, args.map((arg) => instanceOf(cx, arg)));
  }
  if (kind !== "function") return findMember(cx, generic, ELEMENT) ?? generic;
  const values = args.map((arg) => instanceOf(cx, arg)), parameters = genericsOf(cx, entity!);
  return substitute(generic, {
    parameters: parameters.slice(0, values.length),
    values,
    self: undefined,
  });
}

/** Whether `value` mentions a type parameter. */
export function isOpen(value: Value): boolean {
  return value.kind === "parameter" || value.kind === "function" ||
    value.entity?.kind === "shape" || value.parts.some(isOpen);
}

/** What a function value returns, before any inference. */
export function returnOf(cx: Evaluator, callable: Value): Value {
  return substitute(cx.targetOf(callable.entity!), callable.bindings);
}

/** Adds to `into` what the type parameters in `declared` must be for `actual` to fit it. */
export function unify(cx: Evaluator, declared: Value, actual: Value, into: Bindings): void {
  if (actual.kind === "unknown" || actual.kind === "nothing" || !isOpen(declared)) return;
  const { kind, entity, parts } = declared;
  const inner = (a: Value, b: Value | undefined) => b && cx.deeper(() => unify(cx, a, b, into));
  if (kind === "parameter") {
    if (into.parameters.includes(entity!)) return;
    into.parameters.push(entity!);
    into.values.push(actual.via(NO_TARGET));
    if (entity!.target !== 0) inner(cx.targetOf(entity!), actual);
  } else if (kind === "typeOf") inner(parts[0], instanceOf(cx, actual));
  else if (kind === "either" || kind === "all") {
    const bare = (part: Value) => Number(part.kind === "parameter");
    for (const part of parts.toSorted((a, b) => bare(a) - bare(b))) inner(part, actual);
  } else if (actual.kind === "function" || (kind === "function" && actual.kind === "type")) {
    const signature = kind === "function" ? declared : findMember(cx, declared, CALLED);
    if (signature?.kind !== "function") return;
    const result = returnOf(cx, signature);
    if (!isOpen(result)) return;
    inner(result, actual.kind === "type" ? instanceOf(cx, actual) : returnOf(cx, actual));
  } else if (parts.length > 0) {
    const match = sameType(declared, actual) ? actual : viewAs(cx, actual, declared);
    parts.forEach((part, at) => inner(part, match?.parts[at]));
  }
}

/** `value` as the supertype of it that `type` is, with that supertype's arguments. */
function viewAs(cx: Evaluator, value: Value, type: Value): Value | undefined {
  if (value.kind === "tuple") return new Value("tuple", undefined, [eitherOf(value.parts)]);
  const ancestor = ancestorsOf(cx, value).find((one) => sameType(one, type));
  return ancestor && substitute(ancestor, bindingsOf(cx, value));
}
