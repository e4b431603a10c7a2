/**
 * Reads the linked project.
 * @module
 */
import { catalogOf, indexedFiles } from "../store/files.ts";
import { allImports, filesWith, importerCounts, importsOf } from "../store/graph_tables.ts";
import type { Store } from "../store/store.ts";
import { symbolById } from "../store/symbols.ts";
import { EXACT, type Link } from "./links.ts";
import { cached, type Found, StoredLinks } from "./stored_links.ts";
import { importerToken, mentionToken, subtypeToken, symbolToken } from "./tokens.ts";
import {
  CALL_KINDS,
  fileOf,
  type Graph,
  indexOf,
  type NodeId,
  nodeId,
  type Reference,
  type ReferenceFilter,
  type ReferencePage,
} from "./types.ts";

const MAX_SUBTYPES = 20_000;

function wants({ kinds, dispatch = true }: ReferenceFilter): (link: Link) => boolean {
  return ({ kind, evidence }) =>
    (dispatch || evidence !== "dispatch") &&
    (kinds?.includes(kind) ?? (kind !== "key" && kind !== "override"));
}

/** Whether a link runs whatever stands in for its target. */
function isVirtual({ kind, evidence, receiver, hidden }: Link): boolean {
  return evidence === "resolved" && receiver !== EXACT && !hidden &&
    (kind === "value" || (kind !== "construct" && CALL_KINDS.includes(kind)));
}

/** The graph of one state of a store. */
function graphOf(store: Store): Graph {
  const stored = new StoredLinks(store);
  const nameOf = (node: NodeId): string => symbolById(store, node)?.name ?? "";
  const ownerOf = cached((node) => nodeId(fileOf(node), symbolById(store, node)?.parent));
  const reference = (link: Found): Reference => stored.reference(link, nameOf);
  const linksFrom = (node: NodeId): Found[] =>
    stored.inFile(fileOf(node)).filter(({ from }) => from === indexOf(node));
  const linksTo = (node: NodeId): Found[] =>
    stored.to(node, (path, key) => [
      key === 0 ? importerToken(stored.pathOf(fileOf(node))!) : symbolToken(path, key),
    ]);

  function page(links: Found[], { limit }: ReferenceFilter): ReferencePage {
    return { references: links.slice(0, limit).map(reference), total: links.length };
  }

  /** The symbols that have a link of `kind` to a node. */
  const below = (kind: "extends" | "override") =>
    cached((node) => {
      const links = stored.to(node, (path, key) => [subtypeToken(path, key)]);
      return [...new Set(links.filter((l) => l.kind === kind).map((l) => nodeId(l.file, l.from)))];
    });
  // A method is linked to every method above it, but a type only to its own bases.
  const overridersOf = below("override"), directSubtypesOf = below("extends");
  const subtypesOf = cached((node) => {
    const all = new Set(directSubtypesOf(node));
    for (const one of all) {
      if (all.size < MAX_SUBTYPES) directSubtypesOf(one).forEach((subtype) => all.add(subtype));
    }
    all.delete(node);
    return all;
  });

  function overridden(method: NodeId): NodeId[] {
    return [...new Set(linksFrom(method).filter((l) => l.kind === "override").map((l) => l.to))];
  }

  /** `link` as it reaches `method`, unless its receiver is of a type that cannot have that method. */
  function dispatched(link: Found, method: NodeId): Found[] {
    if (link.receiver >= 0) {
      if (!subtypesOf(link.receiver).has(ownerOf(method))) return [];
    }
    return [{ ...link, to: method, evidence: "dispatch" }];
  }

  function outgoing(links: Found[], filter: ReferenceFilter): Reference[] {
    const wanted = wants(filter);
    const all = links.filter((link) => !link.hidden && wanted(link)).flatMap((link) => {
      if (filter.dispatch === false || !isVirtual(link)) return link;
      return [link, ...overridersOf(link.to).flatMap((method) => dispatched(link, method))];
    });
    return page(all, filter).references;
  }

  return {
    referencesTo(node, filter = {}) {
      const wanted = wants(filter), direct = linksTo(node).filter(wanted);
      const reaching = (filter.dispatch === false ? [] : overridden(node)).flatMap((base) =>
        linksTo(base).filter((l) => wanted(l) && isVirtual(l)).flatMap((l) => dispatched(l, node))
      );
      const { resolved = [], dispatch = [] } = Object.groupBy(direct, (link) => link.evidence);
      return page([...resolved, ...dispatch, ...reaching], filter);
    },
    referencesFrom: (node, filter = {}) => outgoing(linksFrom(node), filter),
    referencesIn: (file, filter = {}) => outgoing(stored.inFile(file), filter),
    nameOnly(name, filter = {}) {
      const wanted = wants(filter), token = mentionToken("name-only", name);
      return page(
        stored.named(token, name, (l) => l.evidence === "name-only" && wanted(l)),
        filter,
      );
    },
    envReads: (name) =>
      stored.named(mentionToken("env", name ?? ""), name, (l) => l.kind === "env").map(reference),
    keyMentions: (name) =>
      stored.named(mentionToken("key", name), name, (l) => l.kind === "key").map(reference),
    imports: (file) => stored.sorted(importsOf(store, file)),
    importers(file) {
      const candidates = filesWith(store, [importerToken(stored.pathOf(file) ?? "")]);
      return stored.sorted(candidates).filter((from) => importsOf(store, from).includes(file));
    },
    importCounts: () => new Map(importerCounts(store)),
    *importEdges() {
      const imports = new Map(allImports(store));
      for (const from of stored.sorted(imports.keys())) {
        for (const to of stored.sorted(imports.get(from)!)) yield { from, to };
      }
    },
    supertypes: (type) => outgoing(linksFrom(type), { kinds: ["extends"] }),
    implementations: (node) => [...overridersOf(node), ...subtypesOf(node)],
    overridden,
    *references(filter = {}) {
      for (const { id } of indexedFiles(store)) yield* outgoing(stored.read(id), filter);
    },
  };
}

/** The graph of a store as it is now. Use it within one `store.read`, and open it anew for the next. */
export function openGraph(store: Store): Graph {
  catalogOf(store);
  return store.memo(graphOf);
}
