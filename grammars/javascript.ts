import type { Grammar } from "../src/chunk/grammar.ts";
import { ecmascript } from "./shared/ecmascript.ts";

/** JavaScript, with JSX. */
export const grammar: Grammar = ecmascript("javascript");
