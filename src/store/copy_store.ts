import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DowseError, messageOf } from "../errors.ts";
import { exists } from "../real_path.ts";
import { addPaidVector, paidWidth } from "./paid_vectors.ts";
import { APPLICATION_ID, DERIVED_TABLES, LAYOUT_VERSION } from "./schema.ts";
import { Store } from "./store.ts";

/** The notes that describe the rows. The rest describe a machine, and stay behind. */
const PORTABLE_META = ["recipe"];

function refusal(path: string, why: string, cause?: unknown): DowseError {
  return new DowseError("bad-seed", `Cannot start from the store ${path}: ${why}`, {
    hint: "Give --from a store that this version of dowse built, or leave the flag out.",
    cause,
  });
}

/** Opens the source in one transaction. SQLite leaves files beside an idle store, so not in place. */
function openSource(path: string, scratch: string, cleanUp: DisposableStack): DatabaseSync {
  if (!Deno.statSync(path).isFile) throw refusal(path, "it is not a file");
  let opened = path;
  if (!exists(`${path}-shm`)) {
    const folder = Deno.makeTempDirSync({ dir: scratch, prefix: "seed-" });
    cleanUp.defer(() => Deno.removeSync(folder, { recursive: true }));
    Deno.copyFileSync(path, opened = join(folder, "store.db"));
    if (exists(`${path}-wal`)) Deno.copyFileSync(`${path}-wal`, `${opened}-wal`);
  }
  const source = cleanUp.use(new DatabaseSync(opened, { readOnly: true }));
  source.exec("PRAGMA busy_timeout = 5000; PRAGMA trusted_schema = OFF; BEGIN");
  const pragma = (name: string) => Number(source.prepare(`PRAGMA ${name}`).get()![name]);
  if (pragma("application_id") !== APPLICATION_ID) throw refusal(path, "dowse did not make it");
  if (pragma("user_version") > LAYOUT_VERSION) throw refusal(path, "it is from a newer dowse");
  return source;
}

const DEFINITIONS = "SELECT name, sql FROM sqlite_schema WHERE type = 'table'";

function definitions(rows: Record<string, unknown>[]): Map<string, string> {
  return new Map(rows.map(({ name, sql }) => [String(name), String(sql)]));
}

/** The derived tables as this version makes them, with those that a virtual table keeps its rows in. */
function derivedLayout(): Map<string, string> {
  using blank = new DatabaseSync(":memory:");
  blank.exec(Object.values(DERIVED_TABLES).join(""));
  return definitions(blank.prepare(DEFINITIONS).all());
}

function copyTable(source: DatabaseSync, target: Store, table: string): void {
  const columns = target.sql(`PRAGMA table_info(${table})`).all().map(({ name }) => String(name));
  // To whoever follows this store by its generations, every row is new.
  const fields = columns.map((name) =>
    `${name === "generation" ? `${target.generation} AS ` : ""}"${name}"`
  );
  const select = source.prepare(`SELECT ${fields.join()} FROM ${table} NOT INDEXED`);
  select.setReadBigInts(true);
  target.exec(`DELETE FROM ${table}`);
  const insert = target.sql(`INSERT INTO ${table} VALUES (${columns.map(() => "?").join()})`);
  for (const row of select.iterate()) insert.run(...Object.values(row));
}

function copyPaidVectors(source: DatabaseSync, target: Store): void {
  const select = "SELECT model, key, codes FROM paid_vectors WHERE typeof(codes) = 'blob'";
  for (const row of source.prepare(select).iterate()) {
    const model = String(row.model), codes = new Int8Array(row.codes as Uint8Array);
    if (codes.length !== (paidWidth(target, model) ?? codes.length)) continue;
    addPaidVector(target, model, String(row.key), codes);
  }
}

/**
 * Replaces a store's index with that of the untrusted store at `path`, and adds its paid-for
 * vectors. Only rows cross, from tables defined just as ours are, so nothing in the source runs.
 * The result is unfinished and has no listing: the next run checks every file by its content.
 * False if the source lays out its index differently, so that only the vectors were taken.
 */
export function copyStore(path: string, store: Store): boolean {
  using cleanUp = new DisposableStack();
  try {
    const source = openSource(path, dirname(store.path), cleanUp);
    const theirs = definitions(source.prepare(DEFINITIONS).all());
    const ours = definitions(store.read(() => store.sql(DEFINITIONS).all()));
    if (["meta", "paid_vectors"].some((name) => theirs.get(name) !== ours.get(name))) {
      throw refusal(path, "its tables are not those of a store");
    }
    store.write(() => copyPaidVectors(source, store));
    const layout = [...derivedLayout()];
    if (layout.some(([name, sql]) => theirs.get(name) !== sql)) return false;

    store.clear();
    // FTS5 notices that its rows were replaced only when another connection did it.
    const target = cleanUp.use(new Store(store.path, { create: false, defensive: false }));
    target.write(() => {
      for (const [name, sql] of layout) {
        if (!sql.startsWith("CREATE VIRTUAL")) copyTable(source, target, name);
      }
      for (const key of PORTABLE_META) {
        const value = source.prepare("SELECT value FROM meta WHERE key = ?").get(key)?.value;
        target.setMeta(key, JSON.parse(String(value ?? null)));
      }
      target.setMeta("unfinished", true);
    });
    return true;
  } catch (error) {
    // A failure while reading the source must not pass for damage to the target.
    const cause = error instanceof DowseError && error.code === "store-damaged"
      ? error.cause
      : error;
    throw cause instanceof DowseError ? cause : refusal(path, messageOf(cause), cause);
  }
}

/** Whether a store holds triggers or views, which ours never do. */
export function holdsCode(store: Store): boolean {
  return !!store.value("SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index')");
}
