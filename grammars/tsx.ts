import type { Grammar } from "../src/chunk/grammar.ts";
import { ecmascript } from "./shared/ecmascript.ts";

/** TypeScript with JSX. */
export const grammar: Grammar = ecmascript("tsx");
