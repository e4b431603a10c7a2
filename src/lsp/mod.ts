/**
 * Language servers: which one serves a language, and asking it about a definition.
 * @module
 */
export { type Absence, type Choice, chooseServer } from "./choice.ts";
export { newPool, type Pool } from "./pool.ts";
export { ask, type Findings, type Relation, type Sighting, type Subject } from "./questions.ts";
export { editsBetween, type Sources, sourcesFor } from "./sources.ts";
