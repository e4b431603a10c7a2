import type { Grammar } from "../src/chunk/grammar.ts";

export const grammar: Grammar = { wasm: "rust", rules: {} };
