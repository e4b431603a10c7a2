/**
 * The arguments and flags of the navigation commands.
 * @module
 */

/** A name, and the length of the answer. */
export interface NameInput {
  /** A bare name, `Class.method`, `pkg.mod.func`, `path#name`, a config key or a variable. */
  name: string;
  /** The most entries of a list. */
  limit?: number;
}

/** The arguments and flags of `find`. */
export interface FindInput {
  /** A part of a name, or a glob, in any case. */
  word: string;
  /** The most symbols. Default: 30. */
  limit?: number;
}

/** The arguments and flags of `show symbol`. */
export interface ShowSymbolInput extends NameInput {
  /** Only definitions below this folder. */
  in?: string;
  /** The most lines of each body. Default: 200. */
  maxLines?: number;
}

/** The arguments and flags of `show file`. */
export interface ShowFileInput {
  /** A file's path, or the end of it. */
  path: string;
  /** The most symbols. Default: 100. */
  limit?: number;
}

/** The arguments and flags of `callers` and `callees`. */
export interface CallsInput extends NameInput {
  /** Only calls whose target the code itself fixes. */
  resolved?: boolean;
}

/** The arguments and flags of `refs`. */
export interface RefsInput extends CallsInput {
  /** Adds the code of the definition. */
  body?: boolean;
}

/** The arguments and flags of `chain`. */
export interface ChainInput {
  /** Where to start. */
  from: string;
  /** Where to end, for the shortest paths. */
  to?: string;
  /** Follows callers, rather than callees. */
  up?: boolean;
  /** The most hops. Default: 3, or 12 between two symbols. */
  depth?: number;
  /** The most hops listed. Default: 40. */
  limit?: number;
}

/** The arguments and flags of `impact`. */
export interface ImpactInput {
  /** A name or a path. */
  name?: string;
  /** In place of a name: all that changed since this git revision. */
  since?: string;
  /** How many calls away to look. Default: 3. */
  depth?: number;
  /** The most callers. Default: 40. */
  limit?: number;
}

/** The arguments and flags of `context`. */
export interface ContextInput {
  /** A name or a path. */
  name: string;
  /** The most characters of the answer, in any form. Default: 4000. */
  budget?: number;
}

/** The arguments and flags of `changed`. */
export interface ChangedInput {
  /** A git revision. Default: `HEAD`. */
  rev?: string;
  /** The most symbols. Default: 100. */
  limit?: number;
}

/** The flags of `dead`. */
export interface DeadInput {
  /** Only symbols below this folder. */
  in?: string;
  /** The most symbols. Default: 30. */
  limit?: number;
}

/** The arguments and flags of `map`. */
export interface MapInput {
  /** Only this folder, or the paths that start so. */
  prefix?: string;
  /** A budget for the answer. Default: 2000. */
  maxTokens?: number;
  /** False adds prose and data files. */
  codeOnly?: boolean;
  /** False leaves out each file's size, purpose and tests. */
  summary?: boolean;
  /** False leaves out export marks. */
  visibility?: boolean;
  /** Saves the map as `CODEMAP.md`. */
  write?: boolean;
}

/** The flags of `graph`. */
export interface GraphInput {
  /** What a node is. Default: `file`. */
  level?: "file" | "symbol";
  /** Only nodes below this folder. */
  in?: string;
  /** Only the implementation, or only tests. */
  role?: "impl" | "test";
  /** Draws a diagram. */
  format?: "mermaid" | "dot";
  /** The most nodes that are drawn or listed; the result holds all. Default: 40. */
  limit?: number;
}
