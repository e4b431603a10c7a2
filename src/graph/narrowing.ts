import type { Evaluator } from "./evaluator.ts";
import { ancestorsOf } from "./lineage.ts";
import { isOutside } from "./members.ts";
import { armsOf, eitherOf, NO_TARGET, sameType, Value } from "./value.ts";

/** What is left of `value` once a test has shown it to be of the type of `tested`. */
export function narrowed(cx: Evaluator, value: Value, tested: Value): Value {
  if (tested.kind === "unknown" || tested.kind === "parameter") return value;
  const types = armsOf(tested), arms = armsOf(value);
  const passing = arms.filter((arm) =>
    [arm, ...ancestorsOf(cx, arm)].some((one) => types.some((type) => sameType(one, type)))
  );
  if (passing.length > 0) return eitherOf(passing).via(value.target);
  if (value.kind === "unknown") return tested.via(value.target);
  // Our types may fit an outside one without saying so, as a function fits `Function`.
  if (!tested.entity && isOutside(tested) && arms.some((arm) => !isOutside(arm))) return value;
  return new Value("all", undefined, [tested.via(NO_TARGET), value]).via(value.target);
}
