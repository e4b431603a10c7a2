/**
 * Facts as they cross from a worker to the writer, and as the store keeps them.
 * @module
 */
import { ENTITY_KINDS, type EntityFacts, type Facts } from "../chunk/facts/types.ts";
import type { ChunkedFile } from "../chunk/types.ts";
import { VarintReader, VarintWriter } from "./varints.ts";

/** A file's facts in three parts, of which reading references needs only the first two. */
export interface PackedFacts {
  names: string;
  keys: Uint8Array;
  body: Uint8Array;
  /** Whether any entity publishes its members. Not stored. */
  publishes?: boolean;
}

const SEPARATOR = "\n";

/** Packs the facts of a file. Undefined for a file that has none. */
export function packFacts({ facts }: Pick<ChunkedFile, "facts">): PackedFacts | undefined {
  if (!facts) return undefined;
  const out = new VarintWriter(), ids = new Map<string, number>(), names = [...facts.names];
  for (let id = 0; id < names.length; id++) ids.set(names[id], id);
  const idOf = (name: string): number => {
    if (!ids.has(name)) ids.set(name, names.push(name) - 1);
    return ids.get(name)!;
  };
  out.write(idOf(facts.family));
  out.list(facts.includes.map(idOf));
  out.write(facts.entities.length);
  for (const entity of facts.entities) {
    out.write(ENTITY_KINDS.indexOf(entity.kind));
    out.write(entity.symbol + 1);
    out.write(entity.key ^ (facts.keys[entity.symbol] ?? 0));
    out.write(idOf(entity.name));
    out.write(entity.flags);
    out.write(entity.space === undefined ? 0 : idOf(entity.space) + 1);
    out.write(entity.target);
    out.list(entity.generics);
    out.list(entity.parameters);
    out.write(entity.required);
    out.list(entity.bases);
    out.write(entity.members.size);
    for (const [name, term] of entity.members) out.write(idOf(name)), out.write(term);
  }
  out.list(facts.code);
  out.list(facts.sites);
  const keys = new VarintWriter();
  keys.list(facts.keys);
  const oneLine = (name: string): string => name.replace(/[\n\0]/g, " ");
  return {
    names: names.map(oneLine).join(SEPARATOR),
    keys: keys.finish(),
    body: out.finish(),
    publishes: facts.entities.some(({ space }) => space !== undefined),
  };
}

/** The names that a file's facts and references refer to by position. */
export function unpackNames(names: string): string[] {
  return names.split(SEPARATOR);
}

/** The keys of a file's symbols, by index. */
export function unpackKeys(keys: Uint8Array): Int32Array {
  return new VarintReader(keys).array();
}

const NO_MEMBERS = new Map<string, number>();

/** The reverse of {@linkcode packFacts}. */
export function unpackFacts(packed: PackedFacts): Facts {
  const names = unpackNames(packed.names), keys = unpackKeys(packed.keys);
  const from = new VarintReader(packed.body), entities: EntityFacts[] = [];
  const family = names[from.read()], includes = from.list().map((id) => names[id]);
  for (let left = from.read(); left > 0; left--) {
    const kind = ENTITY_KINDS[from.read()], symbol = from.read() - 1;
    const key = from.read() ^ (symbol < 0 ? 0 : keys[symbol]), name = names[from.read()];
    const flags = from.read(), spaceId = from.read(), target = from.read();
    const generics = from.list(), parameters = from.list(), required = from.read();
    const bases = from.list(), count = from.read(), members = count ? new Map() : NO_MEMBERS;
    for (let at = 0; at < count; at++) members.set(names[from.read()], from.read());
    const space = spaceId ? names[spaceId - 1] : undefined;
    const head = { kind, key, name, symbol, flags, space };
    entities.push(Object.assign(head, { target, generics, parameters, required, bases, members }));
  }
  return { family, names, includes, entities, code: from.array(), sites: from.array(), keys };
}
