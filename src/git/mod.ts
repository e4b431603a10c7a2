/**
 * Finds repositories, and asks git about them without running their code.
 *
 * @module
 */
export { findRepository, type Repository } from "./repository.ts";
export { git, gitBytes, type GitOptions } from "./run.ts";
export { isTracked, trackedPaths } from "./tracked.ts";
