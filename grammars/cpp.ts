import type { Grammar } from "../src/chunk/grammar.ts";
import { withoutMacros } from "./shared/c_prepare.ts";
import { rules } from "./shared/c_rules.ts";

/** C++. */
export const grammar: Grammar = { wasm: "cpp", rules, prepare: withoutMacros };
