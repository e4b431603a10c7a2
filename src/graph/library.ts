/**
 * Reads a language's short description of the built-in types that values pass through, so that
 * `users.find(...)` is known to give a user. It becomes a unit like any file's.
 *
 * ```text
 * List Set <T> : Iterable<T>     types, their type parameters and their supertypes
 *   [] = T                       an indented line gives members a type
 *   map = ((T) -> R) -> List<R>  one capital letter is a type parameter
 *   copy = () -> Self            Self is the receiver, ? is unknown, and [A, B] is a tuple
 * first = (List<T>) -> T         a function
 * Optional <T> = T               an alias
 * !String                        a type without subtypes
 * ```
 *
 * A function takes any number of arguments. Every value has the members of the type `*`, and tuples those of `Tuple<T>`.
 * @module
 */
import { Op, type Term, Terms, UNKNOWN } from "../chunk/facts/terms.ts";
import { type EntityFacts, type EntityKind, Flag } from "../chunk/facts/types.ts";
import { LIBRARY, Unit } from "./unit.ts";

/** The unit for a description. Its first entity has the types and functions as members. */
export function readLibrary(description: string): Unit {
  const terms = new Terms(), entities: EntityFacts[] = [], letters = new Map<string, Term>();
  let tokens: string[] = [], owner = 0;

  function add(kind: EntityKind, parts: Partial<EntityFacts>): Term {
    const head = { kind, key: 0, name: "", symbol: -1, flags: 0, space: undefined, required: 0 };
    const body = { target: UNKNOWN, generics: [], parameters: [], bases: [], members: new Map() };
    return terms.make(Op.Entity, entities.push({ ...head, ...body, ...parts }) - 1);
  }

  function take(token: string): boolean {
    return tokens[0] === token && !!tokens.shift();
  }

  function list(close?: string): Term[] {
    const items: Term[] = [];
    while (tokens.length > 0 && !take(close!)) items.push(type()), take(",");
    return items;
  }

  function type(): Term {
    const token = tokens.shift()!;
    if (token === "(") {
      const parameters = list(")"), target = take("->") ? type() : UNKNOWN;
      return add("function", { parameters, target, flags: Flag.Generic | Flag.Variadic });
    }
    if (token === "[") return terms.tuple(list("]"));
    if (token === "?") return UNKNOWN;
    if (token === "Self") return terms.make(Op.Self, owner);
    if (!/^[A-Z]$/.test(token)) return terms.builtin(token, ...take("<") ? list(">") : []);
    if (!letters.has(token)) letters.set(token, add("parameter", { name: token }));
    return letters.get(token)!;
  }

  add("module", {});
  const top = entities[0].members;
  let members = top;
  for (const line of description.split("\n")) {
    const [, indent, written, rest] = /^( *)(.*?)((?: [<:=](?: |[A-Z]).*)?)$/.exec(line)!;
    if (!written) continue;
    const names = written.split(" ");
    tokens = rest.match(/->|[\w$]+|\S/g) ?? [];
    const generics = take("<") ? list(">") : [];
    if (take("=")) {
      const target = type(), value = generics.length ? add("alias", { generics, target }) : target;
      const table = indent ? members : top;
      for (const name of names) table.set(name, terms.all(table.get(name) ?? UNKNOWN, value));
      continue;
    }
    const bases = take(":") ? list() : [];
    members = new Map(), owner = entities.length;
    for (const marked of names) {
      const name = marked.replace("!", ""), flags = name === marked ? 0 : Flag.Static;
      top.set(name, add("type", { name, flags, generics, bases, members }));
    }
  }
  const { names, code } = terms;
  const facts = { family: "", names, code, entities, includes: [], sites: [], keys: [] };
  return new Unit(LIBRARY, "", facts);
}
