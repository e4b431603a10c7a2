import { type NodeId, nodeId } from "./ids.ts";
import { lasting } from "./query_cache.ts";
import type { Store } from "./store.ts";
import { selectSymbols, type StoredSymbol, symbolsIn } from "./symbols.ts";

const IN_FILE = "id >= ? AND id < ?";

/** The most distinct names that one scan gives. */
const MAX_NAMES = 200_000;

function literally(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}

/** A character, a wildcard or a set of a glob, such that it matches in either case. */
function anyCase(part: string): string {
  if (part === "*" || part === "?") return part;
  const [, negated, letters = part] = /^\[([!^]?)(.+)\]$/s.exec(part) ?? [];
  const lower = letters.toLowerCase(), upper = letters.toUpperCase();
  if (letters === part && lower === upper && part !== "[") return part;
  return `[${negated ? "^" : ""}${lower}${upper.length === lower.length ? upper : ""}]`;
}

/**
 * The names of the `most` symbols with the shortest ones that hold a word or match a glob, in any
 * case. `total` counts all such symbols.
 */
export function namesMatching(
  store: Store,
  pattern: string,
  most: number,
): { names: string[]; total: number } {
  const isGlob = /[*?]|\[.+\]/.test(pattern);
  // LIKE is the faster, but knows neither sets of characters nor the cases beyond ASCII.
  const [condition, value] = /[^ -~]|\[.+\]/.test(pattern)
    ? ["name GLOB ?", (isGlob ? pattern : `*${pattern}*`).replace(/\[[^\]]+\]|./gsu, anyCase)]
    : [
      "name LIKE ? ESCAPE '\\'",
      isGlob
        ? literally(pattern).replaceAll("*", "%").replaceAll("?", "_")
        : `%${literally(pattern)}%`,
    ];
  const [names, total] = store.json<[string[], number]>(
    `WITH found AS MATERIALIZED (SELECT name FROM symbols WHERE ${condition})
     SELECT json_array(json_group_array(name), (SELECT count(*) FROM found))
     FROM (SELECT name FROM found ORDER BY length(name), name LIMIT ?)`,
    value,
    most,
  );
  return { names: [...new Set(names)], total };
}

/** Names of about this length that share a third of it: all within two edits, and some more. */
export function namesResembling(store: Store, name: string): string[] {
  const third = name.length / 3, slack = Math.max(2, Math.floor(name.length / 4));
  const parts = [0, 1, 2].map((i) =>
    name.slice(Math.round(i * third), Math.round((i + 1) * third))
  );
  return store.json(
    `SELECT json_group_array(name) FROM (
       SELECT DISTINCT name FROM symbols INDEXED BY symbols_by_name
       WHERE length(name) BETWEEN ? AND ?
         AND (name LIKE ? ESCAPE '\\' OR name LIKE ? ESCAPE '\\' OR name LIKE ? ESCAPE '\\')
       ORDER BY name COLLATE NOCASE LIMIT ${MAX_NAMES})`,
    name.length - slack,
    name.length + slack,
    ...parts.map((part) => `%${literally(part)}%`),
  );
}

/** How many symbols have exactly this name. */
export const countNamed: (store: Store, name: string) => number = lasting({
  capacity: 100_000,
  load(store, name: string, restsOn) {
    const files = store.json<number[]>(
      "SELECT json_group_array(id >> 16) FROM symbols WHERE name = ?1 COLLATE NOCASE AND name = ?1",
      name,
    );
    restsOn(name), files.forEach((file) => restsOn(file));
    return files.length;
  },
  subjectsOf: (store, file) => symbolsIn(store, file).map(({ name }) => name),
});

/** How many files import a file. */
export function countImporters(store: Store, fileId: number): number {
  return store.value("SELECT importers FROM graph_importers WHERE file = ?", fileId) ?? 0;
}

/** The symbols of a file that are, or are direct members of, the owner with this qualified name. */
export function symbolsOwnedBy(store: Store, fileId: number, owner: string): StoredSymbol[] {
  const condition = `${IN_FILE} AND (qualifier = ? OR qualifier || name = ?)`;
  return selectSymbols(store, condition, nodeId(fileId, 0), nodeId(fileId), `${owner}.`, owner);
}

/** The symbols of a file whose signature holds `text`. */
export function symbolsSignedWith(store: Store, fileId: number, text: string): StoredSymbol[] {
  const condition = `${IN_FILE} AND instr(signature, ?)`;
  return selectSymbols(store, condition, nodeId(fileId, 0), nodeId(fileId), text);
}

/** The largest definitions of these kinds in these files, and how many there are in all. */
export function largestSymbols(
  store: Store,
  fileIds: number[],
  kinds: readonly string[],
  most: number,
): { ids: NodeId[]; total: number } {
  return store.json(
    `WITH found AS MATERIALIZED (
       SELECT symbols.id, end_line - start_line AS size, file.key AS place
       FROM json_each(?) AS file CROSS JOIN symbols
       WHERE symbols.id >= file.value * 65536 AND symbols.id < file.value * 65536 + 65535
         AND flags & 2 = 0 AND instr(?, '"' || kind || '"'))
     SELECT json_object('total', (SELECT count(*) FROM found), 'ids', (
       SELECT json_group_array(id) FROM (SELECT id FROM found ORDER BY size DESC, place, id LIMIT ?)))`,
    JSON.stringify(fileIds),
    JSON.stringify(kinds),
    most,
  );
}

/** The lines and the symbols of every indexed file, by its id. */
export function fileSizes(store: Store): Map<number, [lines: number, symbols: number]> {
  return new Map(store.json<[number, [number, number]][]>(
    `SELECT json_group_array(json_array(id, json_array(lines, symbols))) FROM files
     WHERE skipped IS NULL`,
  ));
}
