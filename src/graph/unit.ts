import { hashText } from "../chunk/facts/hash.ts";
import type { Term } from "../chunk/facts/terms.ts";
import type { EntityFacts, Facts } from "../chunk/facts/types.ts";
import type { Value } from "./value.ts";

/** An entity that knows its file. Its `space` is absolute. */
export interface Entity extends EntityFacts {
  unit: Unit;
}

/** The id of the unit that describes a language's built-in types. */
export const LIBRARY = -1;

/** A file's facts, ready for the linker. */
export class Unit {
  readonly pathHash: number;
  readonly code: ArrayLike<number>;
  readonly names: string[];
  readonly entities: Entity[];
  /** The entities that publish their members, by namespace. */
  readonly spaces: Map<string, Entity[]> = new Map();
  /** The values of its terms, while one file is being linked. */
  values: Map<Term, Value> | undefined = undefined;

  constructor(readonly id: number, readonly path: string, readonly facts: Facts) {
    this.pathHash = hashText(path);
    this.code = facts.code;
    this.names = facts.names;
    this.entities = facts.entities as Entity[];
    for (const entity of this.entities) {
      entity.unit = this;
      if (entity.space === undefined) continue;
      entity.space = this.absolute(entity.space);
      const others = this.spaces.get(entity.space);
      if (others) others.push(entity);
      else this.spaces.set(entity.space, [entity]);
    }
  }

  /** A namespace with a leading `./` replaced by the file's folder, as in `/src/store/`. */
  absolute(space: string): string {
    if (!space.startsWith("./")) return space;
    return `/${this.path.slice(0, this.path.lastIndexOf("/") + 1)}${space.slice(2)}`;
  }
}
