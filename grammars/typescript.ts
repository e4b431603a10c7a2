import type { Grammar } from "../src/chunk/grammar.ts";
import { ecmascript } from "./shared/ecmascript.ts";

/** TypeScript. */
export const grammar: Grammar = ecmascript("typescript");
