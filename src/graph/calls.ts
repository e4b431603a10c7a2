/**
 * What a call runs, gives, and expects of its arguments.
 * @module
 */
import { CALLED, CONSTRUCTOR, Op, type Term } from "../chunk/facts/terms.ts";
import { Flag } from "../chunk/facts/types.ts";
import type { Evaluator } from "./evaluator.ts";
import { fallbackOf, genericsOf, instanceOf, isOpen, returnOf, unify } from "./generics.ts";
import { findMember } from "./members.ts";
import { chooseOverload, declaredParameter } from "./overloads.ts";
import type { Entity, Unit } from "./unit.ts";
import {
  armsOf,
  type Bindings,
  eitherOf,
  NO_TARGET,
  sameType,
  substitute,
  typeOf,
  UNKNOWN_VALUE,
  type Value,
} from "./value.ts";

/** The arguments of a call, each evaluated only if it is needed. */
export class Arguments {
  /** -1 where the term is no call, so that nothing is known of them. */
  readonly count: number;

  constructor(readonly cx: Evaluator, readonly unit: Unit, readonly call: Term) {
    this.count = unit.code[call] === Op.Call ? unit.code[call + 2] - 1 : -1;
  }

  at(index: number): Value {
    return this.cx.evaluate(this.unit, this.unit.code[this.call + 4 + index]);
  }
}

/** The one thing among those of a name that a call means. */
export function calleeAmong(cx: Evaluator, callee: Value): Value {
  if (callee.kind === "type" && callee.entity!.kind === "alias") {
    const aliased = typeOf(instanceOf(cx, callee));
    return aliased.kind === "type" && aliased.entity!.kind === "type"
      ? aliased.via(callee.target)
      : callee;
  }
  if (callee.kind !== "all" || callee.parts.some(({ kind }) => kind === "function")) return callee;
  const { parts } = callee, known = parts.filter(({ kind }) => kind !== "unknown");
  const chosen = known.find(({ kind }) => kind === (cx.linking.overloads ? "type" : "instance")) ??
    known.find(({ entity }) => entity?.members.has(CONSTRUCTOR)) ??
    known.find(({ kind }) => kind === "type") ?? known[0] ?? parts[0];
  return chosen.target === NO_TARGET ? chosen.via(callee.target) : chosen;
}

/** The functions that calling `callee` may run: itself, its overloads or its constructors. */
export function signaturesOf(cx: Evaluator, callee: Value): Value[] {
  const { kind, entity, parts } = callee;
  if (kind === "function") return [callee];
  const inner = (value: Value | undefined): Value[] =>
    (value && cx.deeper(() => signaturesOf(cx, value))) ?? [];
  if (kind === "all") {
    const seen = new Set<Entity | undefined>();
    const functions = parts.filter(({ kind, entity }) =>
      kind === "function" && !seen.has(entity) && seen.add(entity)
    );
    return functions.length > 0 ? functions : parts.flatMap(inner);
  }
  if (kind === "parameter") return inner(cx.targetOf(entity!));
  if (kind === "type") return inner(findMember(cx, callee, CONSTRUCTOR));
  return kind === "instance" && entity ? inner(findMember(cx, callee, CALLED)) : [];
}

/** What the arguments of a call say of type parameters. */
function infer(cx: Evaluator, callable: Value, args: Arguments, own: Entity[], lambdas: boolean) {
  const found: Bindings = { parameters: [], values: [], self: undefined };
  for (let index = 0; index < args.count; index++) {
    const declared = declaredParameter(cx, callable, index);
    if (!isOpen(declared)) continue;
    const actual = args.at(index);
    if (lambdas || actual.kind !== "function") unify(cx, declared, actual, found);
  }
  const given = { ...found, parameters: [...found.parameters], values: [...found.values] };
  for (const parameter of own) {
    if (given.parameters.includes(parameter)) continue;
    found.parameters.push(parameter);
    found.values.push(substitute(substitute(fallbackOf(cx, parameter), callable.bindings), given));
  }
  return found;
}

function resultOfFunction(cx: Evaluator, callable: Value, args: Arguments): Value {
  const result = returnOf(cx, callable), entity = callable.entity!;
  const unbound = callable.bindings &&
    callable.bindings.values.length < callable.bindings.parameters.length;
  const generic = entity.generics.length > 0 || entity.flags & Flag.Generic || unbound;
  if (!generic || !isOpen(result)) return result;
  return substitute(result, infer(cx, callable, args, genericsOf(cx, entity), true));
}

function construct(cx: Evaluator, type: Value, args: Arguments): Value {
  const instance = instanceOf(cx, type), own = genericsOf(cx, type.entity!);
  if (own.length === 0 || type.parts.length > 0 || type.entity!.kind !== "type") return instance;
  const [constructor] = chooseOverload(cx, signaturesOf(cx, type), args);
  if (!constructor) return instance;
  const { parameters, values } = infer(cx, constructor, args, own, true);
  return instance.copy("instance", own.map((parameter) => values[parameters.indexOf(parameter)]));
}

/** What a call gives. */
export function resultOf(cx: Evaluator, named: Value, args: Arguments): Value {
  const callee = calleeAmong(cx, named);
  switch (callee.kind) {
    case "either": {
      // An arm that is known not to be callable is one that the code has ruled out.
      const arms = callee.parts.filter((arm) =>
        arm.kind !== "instance" || !arm.entity || signaturesOf(cx, arm).length > 0
      );
      return arms.length > 0 ? eitherOf(arms.map((arm) => resultOf(cx, arm, args))) : UNKNOWN_VALUE;
    }
    case "type":
      return construct(cx, callee, args);
    case "typeOf":
      return callee.parts[0];
    case "outside":
      // An outside function may well hand back one of our objects. An outside class makes its own.
      return /^\p{Lu}/u.test(callee.typeName) ? instanceOf(cx, callee) : UNKNOWN_VALUE;
  }
  const results = chooseOverload(cx, signaturesOf(cx, callee), args)
    .map((callable) => resultOfFunction(cx, callable, args));
  if (results.length === 0) return UNKNOWN_VALUE;
  const agree = !cx.linking.overloads || results.every((result) => sameType(result, results[0]));
  return agree ? results[0].via(NO_TARGET) : UNKNOWN_VALUE;
}

/** How many signatures that fit are asked what an argument is. */
const MAX_TRIED = 4;

/** The type that a call's argument at `index` is declared to have. */
export function expectedArgument(
  cx: Evaluator,
  named: Value,
  args: Arguments,
  index: number,
): Value {
  const callee = calleeAmong(cx, named.kind === "either" ? named.parts[0] : named);
  for (const callable of chooseOverload(cx, signaturesOf(cx, callee), args, MAX_TRIED)) {
    const declared = declaredParameter(cx, callable, index);
    if (declared.kind === "unknown") continue;
    if (!isOpen(declared)) return declared;
    const own = genericsOf(cx, callee.kind === "type" ? callee.entity! : callable.entity!);
    return substitute(declared, infer(cx, callable, args, own, false));
  }
  return UNKNOWN_VALUE;
}

/** The parameter at `index` of a callable type; at -1, what it returns. */
export function parameterOf(cx: Evaluator, callable: Value, index: number): Value | undefined {
  for (const arm of armsOf(callable)) {
    for (const signature of signaturesOf(cx, arm)) {
      const declared = index < 0
        ? returnOf(cx, signature)
        : declaredParameter(cx, signature, index);
      if (declared.kind !== "unknown") return declared;
    }
  }
}
