import { type NodeId, nodeId } from "./ids.ts";
import type { Store } from "./store.ts";
import { selectSymbols, type StoredSymbol } from "./symbols.ts";

const IN_FILE = "id >= ? AND id < ?";

/** A file's symbols that reach into these lines, with their comments, in document order. */
export function symbolsAround(
  store: Store,
  fileId: number,
  first: number,
  last: number,
): StoredSymbol[] {
  const condition = `${IN_FILE} AND lead_line <= ? AND end_line >= ?`;
  return selectSymbols(store, condition, nodeId(fileId, 0), nodeId(fileId), last, first);
}

/** What a symbol must be. Each part that is given must hold. */
export interface SymbolCondition {
  kinds?: string[];
  nodeKinds?: string[];
  /** Its name or the end of its qualified name, in any ASCII case, with `*` and `?` as wildcards. */
  name?: string;
}

/** A file's symbols that meet a condition, in document order. */
export function symbolsMeeting(
  store: Store,
  fileId: number,
  { kinds, nodeKinds, name }: SymbolCondition,
): StoredSymbol[] {
  const conditions = [IN_FILE], values: (string | number)[] = [nodeId(fileId, 0), nodeId(fileId)];
  for (const [column, wanted] of [["kind", kinds], ["node_kind", nodeKinds]] as const) {
    if (!wanted?.length) continue;
    conditions.push(`instr(?, '"' || ${column} || '"')`);
    values.push(JSON.stringify(wanted));
  }
  if (name) {
    const like = name.replace(/[\\%_]/g, "\\$&").replaceAll("*", "%").replaceAll("?", "_");
    const dotted = like.replace(/::|#|\\\\/g, ".");
    conditions.push(
      `(name LIKE ? ESCAPE '\\' OR ? AND '.' || qualifier || name LIKE ? ESCAPE '\\')`,
    );
    values.push(like, Number(dotted.includes(".")), `%.${dotted}`);
  }
  return selectSymbols(store, conditions.join(" AND "), ...values);
}

/** The ids of the files that define a name, in any ASCII case. */
export function filesDefining(store: Store, name: string): number[] {
  return store.json(
    "SELECT json_group_array(DISTINCT id >> 16) FROM symbols WHERE name = ? COLLATE NOCASE",
    name,
  );
}

/** The symbols of some files that have one of these names, in any ASCII case, by id. */
export function symbolsNamedIn(store: Store, fileIds: number[], names: string[]): StoredSymbol[] {
  if (names.length === 0) return [];
  const condition = `id IN (
    SELECT s.id FROM json_each(?) AS n CROSS JOIN json_each(?) AS f CROSS JOIN symbols AS s
    INDEXED BY symbols_by_name
    WHERE s.name = n.value COLLATE NOCASE AND s.id >= f.value << 16 AND s.id < f.value + 1 << 16)`;
  return selectSymbols(store, condition, JSON.stringify(names), JSON.stringify(fileIds));
}

/** The symbols with these ids. */
export function symbolsWithIds(store: Store, ids: NodeId[]): StoredSymbol[] {
  return selectSymbols(store, "id IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
}
