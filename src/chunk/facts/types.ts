import type { SyntaxNode } from "../syntax_node.ts";
import type { Definition } from "../types.ts";
import type { FactsBuilder } from "./builder.ts";
import type { Term } from "./terms.ts";

/** The kinds of site, in the order in which they are stored. */
export const SITE_KINDS = [
  "call",
  "construct",
  "jsx",
  "decorator",
  "value",
  "type",
  "extends",
  "import",
  "env",
  "key",
  "override",
] as const;

/** How a site uses a name. An `override` site is a whole type, whose methods the linker checks. */
export type SiteKind = typeof SITE_KINDS[number];

/** The kinds of entity, in the order in which they are stored. */
export const ENTITY_KINDS = [
  "module",
  "type",
  "shape",
  "extension",
  "function",
  "alias",
  "parameter",
] as const;

/**
 * - `module`: a file or a namespace. Its bases are the modules whose members it passes on.
 * - `type`: a class, an interface, a struct, an enum or a trait.
 * - `shape`: an object or a type without a name.
 * - `extension`: members and supertypes that are added to the type `target`, from anywhere.
 * - `function`: a function or the type of one, which gives `target`.
 * - `alias`: another name for the type `target`.
 * - `parameter`: a type parameter, bounded by `target`.
 */
export type EntityKind = typeof ENTITY_KINDS[number];

/** Flags of an entity. */
export const Flag = {
  /** A function whose last parameter stands for any number of arguments. */
  Variadic: 1,
  /** An interface; or a function without a body, which gives way to its definition. */
  Declaration: 2,
  /** A method that takes its receiver as the first argument when it is called on its type. */
  Receiver: 4,
  /** An interface that every type with its methods implements. */
  Structural: 8,
  /** Its published members are seen only by files that include its file. */
  Included: 16,
  /** A function that overrides nothing, being static or private. */
  Static: 32,
  /** A function whose signature may use type parameters that it does not list. */
  Generic: 64,
  /** A file that default builds leave out. What it publishes gives way to that of other files. */
  Variant: 128,
  /** A function that may have overloads which no file shows, so that its arguments must fit. */
  Overloaded: 256,
} as const;

/** Something with members, a signature or type parameters. */
export interface EntityFacts {
  kind: EntityKind;
  /** Identifies it within its file, and survives edits elsewhere in the file. */
  key: number;
  name: string;
  /** The index of its symbol, or -1. */
  symbol: number;
  flags: number;
  /** The namespace in which it publishes its members. A leading `./` is the file's folder. */
  space: string | undefined;
  target: Term;
  generics: Term[];
  parameters: Term[];
  /** How many arguments a call must give. */
  required: number;
  bases: Term[];
  members: Map<string, Term>;
}

/** The numbers that make one site: kind, line, enclosing symbol, name and term. */
export const SITE_WIDTH = 5;

/**
 * All that the linker knows of a file. It holds names, but no other source text.
 * @internal
 */
export interface Facts {
  /** Files of one family can refer to each other. */
  family: string;
  names: string[];
  /** The terms. */
  code: ArrayLike<number>;
  /** The first is the file itself. */
  entities: EntityFacts[];
  /** The specifiers of the files that it includes. */
  includes: string[];
  sites: ArrayLike<number>;
  /** A key per symbol, by which references to it are stored. */
  keys: ArrayLike<number>;
}

/** How a language's syntax becomes facts. */
export interface Semantics {
  family: string;
  /** By node type: opens scopes, binds names and records sites, in the file's one traversal. */
  rules: Record<string, (node: SyntaxNode, facts: FactsBuilder) => void>;
  /** By node type: what an expression or a type denotes. Asked once all names are bound. */
  terms: Record<string, (node: SyntaxNode, facts: FactsBuilder) => Term>;
  /** What a name means that no scope of the file binds. Default: unknown. */
  unbound?(name: string, facts: FactsBuilder): Term;
  /** Called for each symbol, as it is defined. */
  defined?(symbol: Definition, place: Place, facts: FactsBuilder): void;
}

/** Where a symbol is defined: its node, the offset of its name, and its whole span. */
export interface Place {
  node: SyntaxNode;
  at: number;
  start: number;
  end: number;
}
