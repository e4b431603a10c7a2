/**
 * Chooses among functions of one name, by the number of arguments and then by their types.
 * @module
 */
import { CALLED } from "../chunk/facts/terms.ts";
import { Flag } from "../chunk/facts/types.ts";
import type { Arguments } from "./calls.ts";
import type { Evaluator } from "./evaluator.ts";
import { ancestorsOf } from "./lineage.ts";
import { findMember, isOutside } from "./members.ts";
import type { Entity } from "./unit.ts";
import { NO_TARGET, sameType, substitute, UNKNOWN_VALUE, type Value } from "./value.ts";

/** How well an argument fits. Lower is closer; between these lie the steps up to a supertype. */
const EXACT = 0, BOXED = 200, ANYTHING = 500, UNBOXED = 600, MAYBE = 1000, NEVER = Infinity;

/** The type of the parameter that takes the argument at `index`. */
export function declaredParameter(cx: Evaluator, callable: Value, index: number): Value {
  const { unit, parameters, flags } = callable.entity!;
  const term = parameters[flags & Flag.Variadic ? Math.min(index, parameters.length - 1) : index];
  if (term === undefined) return UNKNOWN_VALUE;
  return substitute(cx.evaluate(unit, term), callable.bindings).via(NO_TARGET);
}

function takes({ parameters, required, flags }: Entity, count: number): boolean {
  if (count < 0) return true;
  const most = flags & Flag.Variadic
    ? Infinity
    : parameters.length + (flags & Flag.Receiver ? 1 : 0);
  return count >= required && count <= most;
}

function isFinal({ entity }: Value): boolean {
  return entity?.kind === "type" && !!(entity.flags & Flag.Static);
}

function isPrimitive({ linking }: Evaluator, value: Value): boolean {
  return isFinal(value) && !!linking.primitives?.includes(value.typeName);
}

function fit(cx: Evaluator, actual: Value, declared: Value): number {
  const inner = (a: Value, d: Value) => cx.deeper(() => fit(cx, a, d)) ?? MAYBE;
  const top = declared.kind === "instance" && declared.typeName === cx.linking.topType;
  if (declared.kind === "either") return Math.min(...declared.parts.map((d) => inner(actual, d)));
  if (actual.kind === "either") return Math.min(...actual.parts.map((a) => inner(a, declared)));
  if (declared.kind === "parameter") {
    if (actual.entity === declared.entity) return EXACT;
    const bound = cx.targetOf(declared.entity!);
    return bound.kind === "unknown" ? ANYTHING : inner(actual, bound);
  }
  if (top) return ANYTHING;
  if (actual.kind === "parameter") {
    const bound = cx.targetOf(actual.entity!);
    return bound.kind !== "unknown" ? inner(bound, declared) : cx.linking.topType ? NEVER : MAYBE;
  }
  if (actual.kind === "function") {
    const signature = declared.kind === "function" ? declared : findMember(cx, declared, CALLED);
    return signature ? 1 : declared.kind === "instance" && declared.entity ? NEVER : MAYBE;
  }
  if (actual.kind === "nothing" && cx.linking.primitives && declared.entity?.kind === "type") {
    // Null goes to the most specific type, which is the one with the most supertypes.
    const depth = Math.min(ancestorsOf(cx, declared).length, BOXED);
    return isPrimitive(cx, declared) ? NEVER : ANYTHING - 1 - depth;
  }
  if (actual.kind !== "instance") return MAYBE;
  if (declared.kind === "function") return isOutside(actual) && actual.entity ? NEVER : MAYBE;
  if (declared.kind !== "instance") return MAYBE;
  if (sameType(actual, declared)) {
    const [element] = declared.parts, [given] = actual.parts;
    if (!element || !given) return EXACT;
    const differ = given.kind === "instance" && element.kind === "instance" &&
      !sameType(given, element);
    if (differ && isFinal(actual) && (isPrimitive(cx, given) || isPrimitive(cx, element))) {
      return NEVER;
    }
    return inner(given, element) === NEVER ? MAYBE + 1 : EXACT;
  }
  const ancestors = ancestorsOf(cx, actual),
    steps = ancestors.findIndex((a) => sameType(a, declared));
  if (steps >= 0) {
    const from = isPrimitive(cx, actual), to = isPrimitive(cx, declared);
    return steps + 1 + (from === to ? 0 : from ? BOXED : UNBOXED);
  }
  const described = (value: Value) => !!value.entity && isOutside(value);
  if (!cx.linking.overloads) return described(actual) && described(declared) ? NEVER : MAYBE;
  // Only a type that we know nothing of can have supertypes that we know nothing of.
  const opaque = !isFinal(actual) && [actual, ...ancestors].some(({ entity }) => !entity);
  if (ancestors.some(({ kind }) => kind === "unknown")) return MAYBE;
  if (!opaque || !isOutside(declared)) return NEVER;
  return isFinal(declared) ? NEVER : MAYBE;
}

/** Whether two functions take the same types, as a prototype and its definition do. */
export function sameParameters(cx: Evaluator, a: Value, b: Value): boolean {
  const { parameters } = a.entity!;
  return parameters.length === b.entity!.parameters.length && parameters.every((_, at) => {
    const mine = declaredParameter(cx, a, at), theirs = declaredParameter(cx, b, at);
    const vague = ({ kind }: Value) => kind === "unknown" || kind === "parameter";
    return sameType(mine, theirs) || (vague(mine) && vague(theirs));
  });
}

/** A function that a call may mean, and how well each argument fits it. */
interface Viable {
  callable: Value;
  fits: number[];
  variadic: number;
}

function viability(cx: Evaluator, callable: Value, args: Arguments): Viable | undefined {
  const fits: number[] = [], { flags, parameters } = callable.entity!;
  const variadic = flags & Flag.Variadic;
  for (let at = 0; at < args.count; at++) {
    const actual = args.at(at);
    // Where the first that fits is taken, such an argument decides nothing.
    if (actual.kind === "unknown" && !cx.linking.overloads) continue;
    const spread = variadic && at === parameters.length - 1 && at === args.count - 1;
    const options = spread && isFinal(actual) ? [actual, ...actual.parts] : [actual];
    const declared = declaredParameter(cx, callable, at);
    const score = Math.min(...options.map((one) => fit(cx, one, declared)));
    if (score === NEVER) return undefined;
    fits.push(score);
  }
  return { callable, fits, variadic };
}

/**
 * The candidates that a call may mean, the likeliest first. One, if the code decides. In a language
 * without overloads by type, they are the first that fit, `most` at most.
 */
export function chooseOverload(
  cx: Evaluator,
  candidates: Value[],
  args: Arguments,
  most = 1,
): Value[] {
  const { overloads } = cx.linking;
  if (candidates.length < 2 && !overloads) return candidates;
  const sized = candidates.filter(({ entity }) => takes(entity!, args.count));
  if (sized.length === 0 && !overloads) return candidates.slice(0, 1);
  const doubtful = sized.some(({ entity }) => entity!.flags & Flag.Overloaded);
  if (sized.length < 2 && !doubtful) return sized;
  const viable: Viable[] = [];
  for (const callable of sized) {
    const found = viability(cx, callable, args);
    if (found && viable.push(found) === most && !overloads) break;
  }
  if (viable.length === 0) return doubtful ? [] : overloads ? sized : sized.slice(0, 1);
  if (!overloads) return viable.map(({ callable }) => callable);
  const beats = (a: Viable, b: Viable): boolean => {
    const same = (at: number) =>
      sameType(declaredParameter(cx, a.callable, at), declaredParameter(cx, b.callable, at));
    const sure = a.fits.every((score, at) => score < MAYBE || same(at));
    if (a.variadic !== b.variadic) return sure && !a.variadic;
    const named = a.fits.some((score, at) => score === EXACT && b.fits[at] === MAYBE);
    if (named && a.fits.every((score, at) => score <= b.fits[at])) return true;
    const decided = (score: number, at: number) =>
      same(at) || score === EXACT || (score <= b.fits[at] && b.fits[at] !== MAYBE && score < MAYBE);
    return a.fits.every(decided) && a.fits.some((score, at) => score < b.fits[at]);
  };
  const best = viable.filter((b) => !viable.some((a) => a !== b && beats(a, b)));
  return withoutRepeats(cx, best.map(({ callable }) => callable));
}

/** Leaves out each declaration that another of `functions` defines, or has already declared. */
function withoutRepeats(cx: Evaluator, functions: Value[]): Value[] {
  const declares = (value: Value) => !!(value.entity!.flags & Flag.Declaration);
  return functions.filter((one, at) =>
    !declares(one) ||
    !functions.some((other, index) =>
      (index < at || !declares(other)) && sameParameters(cx, other, one)
    )
  );
}
