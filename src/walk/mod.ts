/**
 * The first stage: which files a project has, whether they changed, and their text.
 *
 * @module
 */
export { listingKey } from "./key.ts";
export { listFiles, type Listing } from "./list.ts";
export type { SkipReason } from "./names.ts";
export { readSource, type SkippedSource, type Source } from "./read.ts";
export { MISSING, stampOf, UNSETTLED } from "./stamp.ts";
