/** A declaration in the project. `line` is the line of its name, from 1. */
export interface Target {
  path: string;
  line: number;
  name: string;
}

/**
 * What a compiler says a call reaches.
 *
 * - `function`: a function, a static method or a constructor of the project.
 * - `method`: a method of the project that takes a receiver.
 * - `value`: no declared function. The callee is a variable, parameter or field, or the site is a
 *   conversion, a struct literal or an enum variant.
 * - `outside`: something declared outside the project.
 * - `unknown`: the compiler could not tell.
 */
export type SiteKind = "function" | "method" | "value" | "outside" | "unknown";

/** What a callee is, and every declaration that is a right answer for it, the declared one first. */
export interface Callee {
  kind: SiteKind;
  targets: Target[];
}

/** A call or construction. `name` is the callee as written and `line` the line of that name. */
export interface Site extends Callee {
  path: string;
  line: number;
  /** Where the whole expression starts, which in a chain of calls is above `line`. */
  startLine: number;
  name: string;
}

/** A truth file: every call site of the files that the compiler was given. */
export interface Truth {
  revision: string;
  sites: Site[];
}

/** A call that a tool links to a declaration in the project. */
export interface Edge {
  path: string;
  line: number;
  name: string;
  to: { path: string; name: string; startLine: number; endLine: number };
}
