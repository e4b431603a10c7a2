import type { Linking, Located } from "../chunk/facts/linking.ts";
import { AMBIENT, ELEMENT, Op, type Term } from "../chunk/facts/terms.ts";
import { Arguments, expectedArgument, parameterOf, resultOf } from "./calls.ts";
import { applyTo, instanceOf } from "./generics.ts";
import { findMember, listedMember, memberOf, ownMember } from "./members.ts";
import { narrowed } from "./narrowing.ts";
import { symbolToken, targetToken } from "./tokens.ts";
import { nodeId } from "./types.ts";
import { type Entity, LIBRARY, type Unit } from "./unit.ts";
import {
  allOf,
  eitherOf,
  EXTERNAL_VALUE,
  NO_TARGET,
  NOTHING_VALUE,
  OUTSIDE,
  typeOf,
  UNKNOWN_VALUE,
  Value,
  type ValueKind,
} from "./value.ts";
import type { World } from "./world.ts";

const MAX_DEPTH = 120;

const VALUE_KINDS: Record<Entity["kind"], ValueKind> = {
  module: "module",
  type: "type",
  alias: "type",
  extension: "type",
  shape: "instance",
  function: "function",
  parameter: "parameter",
};

/**
 * Evaluates terms on behalf of one file. Nothing that it works out is kept for the next file, so
 * the cut-offs for cycles and depth cannot make a file's links depend on what was linked before.
 */
export class Evaluator {
  /** The supertypes of entities, and their direct ones. */
  readonly ancestors: Map<Entity | string, Value[]> = new Map();
  readonly bases: Map<Entity | string, Value[]> = new Map();
  readonly #touched: Unit[] = [];
  #depth = 0;

  constructor(
    readonly world: World,
    readonly unit: Unit,
    readonly linking: Linking,
    readonly library: Unit,
  ) {}

  [Symbol.dispose](): void {
    for (const unit of this.#touched) unit.values = undefined;
  }

  /** Notes that the file's links depend on something that `unit` says. */
  depend(unit: Unit, token: number): void {
    if (unit !== this.unit && unit.id !== LIBRARY) this.world.tokens.add(token);
  }

  /** Runs `step` unless evaluation is already too deep. */
  deeper<Result>(step: () => Result): Result | undefined {
    if (this.#depth > MAX_DEPTH) return undefined;
    this.#depth += 4;
    const result = step();
    this.#depth -= 4;
    return result;
  }

  evaluate(unit: Unit, term: Term): Value {
    if (term === 0) return UNKNOWN_VALUE;
    if (!unit.values) this.#touched.push(unit);
    const values = unit.values ??= new Map();
    let value = values.get(term);
    if (value) return value;
    if (this.#depth > MAX_DEPTH) return UNKNOWN_VALUE;
    values.set(term, UNKNOWN_VALUE);
    this.#depth++;
    values.set(term, value = this.#compute(unit, term));
    this.#depth--;
    return value;
  }

  /** What a function returns, an alias means, an extension extends or a parameter is bound by. */
  targetOf(entity: Entity): Value {
    this.depend(entity.unit, targetToken(entity));
    return this.evaluate(entity.unit, entity.target).via(NO_TARGET);
  }

  /** An entity as a value. */
  valueOf(entity: Entity): Value {
    const { unit, symbol } = entity, isFile = entity === unit.entities[0];
    this.depend(unit, symbolToken(unit.pathHash, entity.key));
    const value = new Value(VALUE_KINDS[entity.kind], entity, undefined, isFile ? unit.path : "");
    if (unit.id === LIBRARY) value.target = OUTSIDE;
    else if (isFile || symbol >= 0) value.target = nodeId(unit.id, isFile ? undefined : symbol);
    return value;
  }

  /** The receiver inside an entity. */
  selfIn(entity: Entity): Value {
    const own = this.valueOf(entity), extended = entity.kind !== "type" && entity.target !== 0;
    const generics = entity.generics.map((term) => this.evaluate(entity.unit, term));
    const self = extended ? this.targetOf(entity).copy() : own.copy("instance", generics);
    self.self = self.kind === "instance" && self.entity?.kind !== "shape";
    self.target = NO_TARGET;
    return self;
  }

  /** The built-in type or function called `name`, if the language describes it. */
  builtin(name: string): Value | undefined {
    const term = this.library.entities[0].members.get(name);
    return term === undefined ? undefined : this.evaluate(this.library, term).via(OUTSIDE);
  }

  /** A namespace, or something outside the project. */
  outside(name: string): Value {
    return new Value("outside", undefined, undefined, name).via(OUTSIDE);
  }

  moduleAt(located: Located): Value {
    if (!located) return UNKNOWN_VALUE;
    if ("space" in located) return this.outside(located.space);
    const id = this.world.idOf(located.path), unit = this.world.unit(id);
    if (unit) return this.valueOf(unit.entities[0]);
    const module = new Value("module", undefined, undefined, located.path);
    return id === undefined ? module : module.via(nodeId(id));
  }

  #compute(unit: Unit, term: Term): Value {
    const { code } = unit, op = code[term], word = code[term + 1], first = code[term + 3];
    switch (op) {
      case Op.Nothing:
        return NOTHING_VALUE;
      case Op.Outside:
        return this.builtin(unit.names[word]) ?? this.outside(unit.absolute(unit.names[word]));
      case Op.Module:
        return this.#module(unit, unit.names[word]);
      case Op.Entity:
        return this.valueOf(unit.entities[word]);
      case Op.Self:
        return this.selfIn(unit.entities[word]);
      case Op.Declared:
        return this.evaluate(unit, first).via(nodeId(unit.id, word));
      case Op.Member:
        return memberOf(this, this.evaluate(unit, first), unit.names[word]);
      case Op.Lookup:
        return this.#lookUp(unit, term);
      case Op.Unwrap:
        return this.#unwrap(this.evaluate(unit, first), unit.names[word]);
      case Op.Call:
        return resultOf(this, this.evaluate(unit, first), new Arguments(this, unit, term));
      case Op.Expected: {
        const callee = this.evaluate(unit, code[first + 3]);
        return expectedArgument(this, callee, new Arguments(this, unit, first), word);
      }
      case Op.Parameter:
        return parameterOf(this, this.evaluate(unit, first), word) ?? UNKNOWN_VALUE;
      case Op.Instance:
        return instanceOf(this, this.evaluate(unit, first));
      case Op.Exactly:
        return this.evaluate(unit, first).via(NO_TARGET);
      case Op.TypeOf:
        return typeOf(this.evaluate(unit, first));
      case Op.Item:
        return this.#item(this.evaluate(unit, first), word);
    }
    const parts: Value[] = [];
    for (let at = 0; at < code[term + 2]; at++) {
      parts.push(this.evaluate(unit, code[term + 3 + at]));
    }
    switch (op) {
      case Op.Apply:
        return applyTo(this, parts[0], parts.slice(1));
      case Op.Narrow:
        return narrowed(this, parts[0], parts[1]);
      case Op.Either:
        return eitherOf(parts);
      case Op.All:
        return allOf(parts)!;
      default:
        return new Value(op === Op.Tuple ? "tuple" : "super", undefined, parts);
    }
  }

  #module({ path }: Unit, specifier: string): Value {
    const located = this.world.locate(this.linking, path, specifier);
    if (!this.linking.ambient || (located && "path" in located)) return this.moduleAt(located);
    const holders = this.world.published(this, AMBIENT, specifier);
    const declared = holders.map((holder) => listedMember(this, holder, specifier)!);
    return allOf(declared)?.via(nodeId(holders[0].unit.id)) ?? this.moduleAt(located);
  }

  #lookUp(unit: Unit, term: Term): Value {
    const { code } = unit, name = unit.names[code[term + 1]];
    let mayBeOutside = false;
    for (let at = 1; at < code[term + 2]; at++) {
      const owner = this.evaluate(unit, code[term + 3 + at]), found = findMember(this, owner, name);
      if (found) return found;
      mayBeOutside ||= owner.kind === "outside";
    }
    const fallback = this.evaluate(unit, code[term + 3]);
    return fallback === UNKNOWN_VALUE && mayBeOutside && !this.linking.spaces
      ? EXTERNAL_VALUE
      : fallback;
  }

  #unwrap(value: Value, name: string): Value {
    if (value.kind === "either") return eitherOf(value.parts.map((arm) => this.#unwrap(arm, name)));
    const inner = (value.kind === "module" ? ownMember : findMember)(this, value, name);
    return inner ?? value;
  }

  #item(value: Value, index: number): Value {
    if (value.kind === "either") return eitherOf(value.parts.map((arm) => this.#item(arm, index)));
    if (value.kind === "tuple") return value.parts[index] ?? UNKNOWN_VALUE;
    return memberOf(this, value, ELEMENT);
  }
}
