import type { Grammar } from "../src/chunk/grammar.ts";
import { withoutMacros } from "./c/prepare.ts";
import { rules } from "./c/rules.ts";
import { semanticsOf } from "./c/semantics.ts";

/** C++. */
export const grammar: Grammar = {
  wasm: "cpp",
  rules,
  prepare: withoutMacros,
  semantics: semanticsOf(true),
  linking: () => import("./c/linking.ts"),
};
