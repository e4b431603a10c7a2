import type { SyntaxNode } from "../syntax_node.ts";
import type { Term } from "./terms.ts";
import type { EntityKind } from "./types.ts";

/** A term that is made once the traversal is over: that of a node, or of an entity, or computed. */
export type Lazy = SyntaxNode | Draft | (() => Term) | undefined;

/** A run of the file's text. Every node is one. */
export interface Span {
  start: number;
  end: number;
}

/** One declaration of a name, or one assignment to it. */
export interface Binding {
  value: Lazy;
  /** The offset of the name, by which its symbol is found; -1 without one. */
  at: number;
  /** From this offset on, a variable has the value. A declaration (-1) holds throughout its scope. */
  from: number;
  /** Up to this offset, no other earlier value can reach a use. */
  until: number;
  /** It only narrows a value between `from` and `until`. */
  narrows: boolean;
  /** It is no member of the scope's owner. */
  private: boolean;
  /** It is an import: using it is using something else. */
  imported: boolean;
  term: Term;
}

/** An entity while its file is being read. See `EntityFacts`. */
export class Draft {
  flags = 0;
  space: string | undefined = undefined;
  target: Lazy = undefined;
  required = 0;
  readonly generics: Lazy[] = [];
  readonly parameters: Lazy[] = [];
  readonly bases: Lazy[] = [];
  /** The values that a function returns, for when it declares no `target`. */
  readonly returns: Lazy[] = [];
  members: Map<string, Binding[]> | undefined = undefined;
  /** Its position in the facts, once a term has mentioned it. */
  id = -1;
  key = 0;

  /** `at` is the offset of its name, or else of its node. */
  constructor(readonly kind: EntityKind, public name: string, public at: number) {}
}

/** What sets a scope apart. */
export interface ScopeOptions {
  /** The names bound in it are also members of this entity. */
  owner?: Draft;
  /** It is the body of this function; null where it leaves the function around it. */
  function?: Draft | null;
  /** The type that `this` and `super` refer to in it; null where they refer to none. */
  self?: Draft | null;
  /** A variable is unknown before its declaration, and each declaration hides the one before. */
  sequential?: boolean;
  /** Functions inside it do not see its names. */
  shallow?: boolean;
  /** It does not see the names of the scopes around it. */
  sealed?: boolean;
}

/** A span in which names are bound. */
export class Scope {
  names: Map<string, Binding[]> | undefined = undefined;
  /** Things whose members are visible in it, after its own names: wildcard imports, or `this`. */
  opens: Lazy[] | undefined = undefined;
  /** The innermost scope that is a function's body, or else the file's. */
  readonly body: Scope;
  readonly self: Draft | undefined;
  readonly owner: Draft | undefined;
  readonly function: Draft | undefined;
  readonly depth: number;
  readonly shallow: boolean;
  readonly sealed: boolean;
  readonly sequential: boolean;
  #children: Scope[] | undefined = undefined;

  constructor(
    readonly parent: Scope | undefined,
    readonly start: number,
    readonly end: number,
    options: ScopeOptions,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
    this.owner = options.owner;
    this.function = options.function === undefined
      ? parent?.function
      : options.function ?? undefined;
    this.body = options.function || !parent ? this : parent.body;
    this.self = options.self === undefined ? parent?.self : options.self ?? undefined;
    this.sequential = options.sequential ?? false;
    this.shallow = options.shallow ?? false;
    this.sealed = options.sealed ?? false;
    if (this.owner) this.names = this.owner.members ??= new Map();
    if (!parent) return;
    const siblings = parent.#children ??= [];
    let at = siblings.push(this) - 1;
    for (; at > 0 && siblings[at - 1].start > start; at--) siblings[at] = siblings[at - 1];
    siblings[at] = this;
  }

  /** Makes the members of `owner` visible in the scope. */
  open(owner: Lazy): void {
    (this.opens ??= []).push(owner);
  }

  /** The innermost scope within `scope` that holds `offset`. */
  static at(scope: Scope, offset: number): Scope {
    for (let children; (children = scope.#children);) {
      let low = 0, high = children.length;
      while (low < high) {
        const middle = (low + high) >> 1;
        if (children[middle].start <= offset) low = middle + 1;
        else high = middle;
      }
      if (low === 0 || children[low - 1].end <= offset) break;
      scope = children[low - 1];
    }
    return scope;
  }
}
