/**
 * Terms: what an expression or a type denotes, in words that no language owns. Local variables are
 * already replaced by what they hold, so a term needs only the rest of the project to be evaluated.
 * @module
 */
import { mix } from "./hash.ts";

/** The offset of a term in its file's code: an operation, a word, a count and that many terms. */
export type Term = number;

/** The operations. Those up to `Unwrap` have a name as their word. See {@linkcode Terms}. */
export const Op = {
  Outside: 0,
  Module: 1,
  Member: 2,
  Lookup: 3,
  Unwrap: 4,
  Unknown: 5,
  Nothing: 6,
  Entity: 7,
  Self: 8,
  Declared: 9,
  Call: 10,
  Instance: 11,
  TypeOf: 12,
  Apply: 13,
  Either: 14,
  All: 15,
  Tuple: 16,
  Item: 17,
  Super: 18,
  Expected: 19,
  Parameter: 20,
  Narrow: 21,
  Exactly: 22,
} as const;

/** Something of which nothing is known. */
export const UNKNOWN: Term = 0;

/** `null` and the like, which {@linkcode Terms.either} leaves out. */
export const NOTHING: Term = 3;

/** The member that indexing or iterating gives. */
export const ELEMENT = "[]";

/** The member that calling an instance runs. */
export const CALLED = "()";

/** The member that constructing a type runs. */
export const CONSTRUCTOR = "<init>";

/** The namespace whose members are the modules that files declare by specifier. */
export const AMBIENT = "<ambient>";

/** The most alternatives that are told apart. */
export const MAX_ALTERNATIVES = 8;

const NO_PARTS: Term[] = [];

/** Makes the terms of one file. Equal terms are the same number. */
export class Terms {
  readonly code: number[] = [Op.Unknown, 0, 0, Op.Nothing, 0, 0];
  readonly names: string[] = [""];
  readonly #nameIds = new Map<string, number>([["", 0]]);
  readonly #byHash = new Map<number, Term>();

  /** The position of `name` in {@linkcode names}. */
  intern(name: string): number {
    let id = this.#nameIds.get(name);
    if (id === undefined) this.#nameIds.set(name, id = this.names.push(name) - 1);
    return id;
  }

  /** A built-in, or a namespace by its dotted name. Files may publish members in a namespace. */
  outside(name = ""): Term {
    return this.make(Op.Outside, this.intern(name));
  }

  /** A value of the built-in type `name`, such as a literal. */
  builtin(name = "", ...typeArguments: Term[]): Term {
    return this.instance(this.apply(this.outside(name), typeArguments));
  }

  /** What the language's module rule finds for `specifier`. */
  module(specifier: string): Term {
    return this.make(Op.Module, this.intern(specifier));
  }

  member(owner: Term, name: string | undefined): Term {
    if (owner <= NOTHING || name === undefined) return UNKNOWN;
    return this.make(Op.Member, this.intern(name), [owner]);
  }

  /** The member `name` of the first of `owners` that has it, else `fallback`. */
  lookup(name: string, owners: Term[], fallback: Term): Term {
    if (owners.length === 0) return fallback;
    return this.make(Op.Lookup, this.intern(name), [fallback, ...owners]);
  }

  /** The member `name` if there is one, else the value itself, as for `await`. */
  unwrap(value: Term, name: string): Term {
    return value <= NOTHING ? UNKNOWN : this.make(Op.Unwrap, this.intern(name), [value]);
  }

  /** What indexing or iterating over `collection` gives. */
  element(collection: Term): Term {
    return this.member(collection, ELEMENT);
  }

  /** `value`, reached through the symbol at `index` of this file. */
  declared(index: number, value: Term): Term {
    return index < 0 ? value : this.make(Op.Declared, index, [value]);
  }

  /** The result of a call. The arguments choose among overloads, and bind type parameters. */
  call(callee: Term, args: Term[] = NO_PARTS): Term {
    return callee <= NOTHING ? UNKNOWN : this.make(Op.Call, 0, [callee, ...args]);
  }

  /** A value of `type`. Of a value, it is that value. */
  instance(type: Term): Term {
    const op = this.code[type];
    if (type <= NOTHING || op === Op.Instance || op === Op.Exactly) return type;
    return this.make(Op.Instance, 0, [type]);
  }

  /** The type whose values are like `value`, even if that is itself a type. */
  exactly(value: Term): Term {
    return value <= NOTHING ? value : this.make(Op.Exactly, 0, [value]);
  }

  /** The type that `value` is an instance of. */
  typeOf(value: Term): Term {
    return value <= NOTHING ? UNKNOWN : this.make(Op.TypeOf, 0, [value]);
  }

  /** A generic type or function with its type arguments. Of a collection, its element. */
  apply(generic: Term, args: Term[]): Term {
    if (generic <= NOTHING || args.length === 0) return generic;
    return this.make(Op.Apply, 0, [generic, ...args]);
  }

  /** One of several, and the code does not say which: a union, or the arms of a condition. */
  either(...terms: Term[]): Term {
    const arms = terms.filter((term, at) => term !== NOTHING && terms.indexOf(term) === at);
    if (arms.length > MAX_ALTERNATIVES || arms.includes(UNKNOWN)) return UNKNOWN;
    return arms.length > 1 ? this.make(Op.Either, 0, arms) : arms[0] ?? NOTHING;
  }

  /** Several at once: an intersection, overloads, or a type and a value of one name. */
  all(...terms: Term[]): Term {
    const parts = terms.filter((term) => term > NOTHING);
    return parts.length > 1 ? this.make(Op.All, 0, parts) : parts[0] ?? UNKNOWN;
  }

  tuple(items: Term[]): Term {
    return this.make(Op.Tuple, 0, items);
  }

  /** The item at `index` of a tuple, or any element of another collection. */
  item(tuple: Term, index: number): Term {
    return tuple <= NOTHING ? UNKNOWN : this.make(Op.Item, index, [tuple]);
  }

  /** `self`, seen through its supertypes only. */
  superOf(self: Term): Term {
    return self <= NOTHING ? UNKNOWN : this.make(Op.Super, 0, [self]);
  }

  /** What the callee of `call` declares its argument at `index` to be. */
  expected(call: Term, index: number): Term {
    return this.code[call] === Op.Call ? this.make(Op.Expected, index, [call]) : UNKNOWN;
  }

  /** The parameter at `index` of a function type, or of an interface with a single method. */
  parameter(callable: Term, index: number): Term {
    return callable <= NOTHING ? UNKNOWN : this.make(Op.Parameter, index, [callable]);
  }

  /** `value`, once a test has shown it to be of the type of `tested`. If that is unknown, `value`. */
  narrowed(value: Term, tested: Term): Term {
    return this.make(Op.Narrow, 0, [value, tested]);
  }

  /** Any term. The methods above are the way to make one. */
  make(op: number, word: number, parts: Term[] = NO_PARTS): Term {
    const { code } = this;
    let hash = mix(op, word);
    for (let at = 0; at < parts.length; at++) hash = mix(hash, parts[at]);
    for (let found; (found = this.#byHash.get(hash)) !== undefined; hash = hash + 1 | 0) {
      let same = code[found] === op && code[found + 1] === word && code[found + 2] === parts.length;
      for (let at = 0; same && at < parts.length; at++) same = code[found + 3 + at] === parts[at];
      if (same) return found;
    }
    const term = code.length;
    code.push(op, word, parts.length);
    for (let at = 0; at < parts.length; at++) code.push(parts[at]);
    this.#byHash.set(hash, term);
    return term;
  }
}
