import { hashText } from "../chunk/facts/hash.ts";
import { catalogOf } from "../store/files.ts";
import { filesWith, keysOf, linksOf, namesOf } from "../store/graph_tables.ts";
import type { Store } from "../store/store.ts";
import { type Link, unpackLinks } from "./links.ts";
import { unpackKeys, unpackNames } from "./pack.ts";
import { FILE_INDEX, fileOf, indexOf, type NodeId, nodeId, type Reference } from "./types.ts";

/** A link whose `to` and `receiver` are node ids again, with the file that it is in. */
export interface Found extends Link {
  file: number;
}

const MAX_CACHED = 4000;

/** `load`, remembering a bounded number of its results. */
export function cached<Item>(load: (id: number) => Item): (id: number) => Item {
  const items = new Map<number, Item>();
  return (id) => {
    if (items.size >= MAX_CACHED) items.clear();
    if (!items.has(id)) items.set(id, load(id));
    return items.get(id)!;
  };
}

/** Reads links from one state of a store. */
export class StoredLinks {
  readonly #keys = cached((file) => {
    const packed = keysOf(this.store, file), keys = packed ? unpackKeys(packed) : new Int32Array();
    return { keys, indexes: undefined as Map<number, number> | undefined };
  });
  readonly #names = cached((file) => unpackNames(namesOf(this.store, file) ?? ""));
  /** Every link of a file. */
  readonly inFile: (file: number) => Found[] = cached((file) => this.read(file));

  constructor(readonly store: Store) {}

  pathOf(file: number): string | undefined {
    return catalogOf(this.store).byId.get(file)?.path;
  }

  /** The files that exist among `files`, by path. */
  sorted(files: Iterable<number>): number[] {
    const { byId } = catalogOf(this.store);
    return [...files].flatMap((file) => byId.get(file) ?? [])
      .sort((a, b) => a.path < b.path ? -1 : 1).map(({ id }) => id);
  }

  /** The links of a file, or only those to one file and key. */
  read(file: number, only?: [number, number]): Found[] {
    const packed = linksOf(this.store, file);
    if (!packed) return [];
    const { targets, links } = unpackLinks(packed, only), nodes: (number | undefined)[] = [];
    const node = (at: number) =>
      at < 0 ? at : nodes[at] ??= this.#nodeOf(targets[2 * at], targets[2 * at + 1]);
    return links.flatMap((link) => {
      const to = node(link.to);
      // Its target went in a run that has not linked this file yet.
      if (to === undefined) return [];
      return Object.assign(link, { file, to, receiver: node(link.receiver) ?? -1 });
    });
  }

  /** The links to `node` in the files that have its token, by path and line. */
  to(node: NodeId, tokenOf: (pathHash: number, key: number) => number[]): Found[] {
    const file = fileOf(node), index = indexOf(node), path = this.pathOf(file);
    const key = index === FILE_INDEX ? 0 : this.#keys(file).keys[index];
    if (path === undefined || key === undefined) return [];
    const files = filesWith(this.store, tokenOf(hashText(path), key)).add(file);
    return this.sorted(files).flatMap((from) => this.read(from, [file, key]));
  }

  /** The links called `name`, or all, in the files that have `token`, by path and line. */
  named(token: number, name: string | undefined, wanted: (link: Link) => boolean): Found[] {
    return this.sorted(filesWith(this.store, [token])).flatMap((file) => {
      const id = name === undefined ? undefined : this.#names(file).indexOf(name);
      const packed = linksOf(this.store, file), links = packed ? unpackLinks(packed).links : [];
      return links.filter((link) => link.to < 0 && (id ?? link.name) === link.name && wanted(link))
        .map((link) => Object.assign(link, { file }));
    });
  }

  /** A link as the read API gives it. `nameOf` names those that were written with no name. */
  reference(link: Found, nameOf: (node: NodeId) => string): Reference {
    const { file, from, to, line, kind, evidence } = link;
    const name = this.#names(file)[link.name] || nameOf(to);
    return { from: nodeId(file, from), to: to < 0 ? undefined : to, line, name, kind, evidence };
  }

  #nodeOf(file: number, key: number): NodeId | undefined {
    if (key === 0) return this.pathOf(file) === undefined ? undefined : nodeId(file);
    const known = this.#keys(file);
    const index = (known.indexes ??= new Map(Array.from(known.keys, (k, at) => [k, at]))).get(key);
    return index === undefined ? undefined : nodeId(file, index);
  }
}
