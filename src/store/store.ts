import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { DowseError } from "../errors.ts";
import { ifPossible } from "../real_path.ts";
import { damaged, explainFailure, foreignFile, unwritable } from "./failure.ts";
import { APPLICATION_ID, DERIVED_TABLES, KEPT_TABLES, LAYOUT_VERSION } from "./schema.ts";
import { seal, unseal } from "./seal.ts";

/** Room for the indexes' pages in a bulk write, and a checkpoint, with its syncs, every 32 MiB. */
const TUNING = `PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY;
  PRAGMA wal_autocheckpoint = 4096; PRAGMA journal_size_limit = 67108864`;

/** One connection to a store. Only modules in this folder give it SQL. */
export class Store {
  readonly #db: DatabaseSync;
  readonly #inode: number | null;
  readonly #statements = new Map<string, StatementSync>();
  readonly #memos = new Map<unknown, unknown>();
  readonly #attached = new Map<unknown, unknown>();
  #dataVersion = -1;
  #writing = false;
  #unsealed = false;

  /**
   * Opens the store at `path`, whose folder must exist, and creates it if there is none. Only a
   * connection that is not `defensive` can write the tables that FTS5 keeps its rows in.
   */
  constructor(readonly path: string, { create = true, defensive = true } = {}) {
    try {
      // Search terms reveal code, so only the user may read them.
      ifPossible(() => Deno.openSync(path, { createNew: true, write: true, mode: 0o600 }).close());
      const options = { enableForeignKeyConstraints: false, defensive };
      this.#db = new DatabaseSync(path, options);
    } catch (cause) {
      throw unwritable(path, cause);
    }
    try {
      this.#db.exec("PRAGMA busy_timeout = 20000; PRAGMA trusted_schema = OFF");
      if (!this.#hasLayout()) {
        if (!create) throw foreignFile(path);
        this.#create();
      }
      this.#db.exec(TUNING);
      this.#inode = Deno.statSync(path).ino;
    } catch (cause) {
      this.#db.close();
      throw explainFailure(path, cause);
    }
  }

  /** Whether the file was deleted or replaced since it was opened, as by `reset`. */
  get replaced(): boolean {
    try {
      return Deno.statSync(this.path).ino !== this.#inode;
    } catch {
      return true;
    }
  }

  /** A prepared statement, kept for the life of the connection. */
  sql(text: string): StatementSync {
    let statement = this.#statements.get(text);
    if (!statement) this.#statements.set(text, statement = this.#db.prepare(text));
    return statement;
  }

  /** The first column of a query's first row. */
  value<Value>(text: string, ...parameters: SQLInputValue[]): Value | undefined {
    const row = this.sql(text).get(...parameters);
    for (const column in row) return (row[column] ?? undefined) as Value | undefined;
  }

  /** Parses a value that a query gives as JSON: the quickest way to fetch many small rows. */
  json<Value>(text: string, ...parameters: SQLInputValue[]): Value {
    try {
      return JSON.parse(this.value<string>(text, ...parameters) ?? "null");
    } catch (cause) {
      throw cause instanceof SyntaxError ? damaged(this.path, cause.message, cause) : cause;
    }
  }

  /** Runs statements that are not worth keeping. */
  exec(text: string): void {
    this.#db.exec(text);
  }

  /** Runs `body` on one unchanging view of the store. */
  read<Result>(body: () => Result): Result {
    return this.#db.isTransaction ? body() : this.#transact("BEGIN", body);
  }

  /** Runs `body` as one transaction, which makes a new generation of the index. */
  write<Result>(body: () => Result): Result {
    if (this.#writing) return body();
    if (!this.#unsealed) unseal(this.path), this.#unsealed = true;
    try {
      return this.#transact("BEGIN IMMEDIATE", () => {
        this.setMeta("generation", this.generation + 1);
        this.#memos.clear();
        this.#writing = true;
        return body();
      });
    } catch (error) {
      this.#attached.clear();
      throw error;
    } finally {
      this.#writing = false;
      this.#memos.clear();
    }
  }

  /** Whether the caller is inside {@linkcode write}. */
  get writing(): boolean {
    return this.#writing;
  }

  /** A number that changes when another connection has written. */
  get dataVersion(): number {
    return this.read(() => this.#dataVersion);
  }

  /** A number that rises with every write, by any process. */
  get generation(): number {
    return this.meta<number>("generation") ?? 0;
  }

  /** The result of `compute`, kept until the store next changes. */
  memo<Value>(compute: (store: Store) => Value): Value {
    if (!this.#db.isTransaction) return this.read(() => this.memo(compute));
    if (!this.#memos.has(compute)) this.#memos.set(compute, compute(this));
    return this.#memos.get(compute) as Value;
  }

  /** The result of `create`, kept while the connection lives: for state that updates itself. */
  attached<Value>(create: (store: Store) => Value): Value {
    if (!this.#attached.has(create)) this.#attached.set(create, create(this));
    return this.#attached.get(create) as Value;
  }

  meta<Value>(key: string): Value | undefined {
    const select = "SELECT value FROM meta WHERE key = ?";
    return this.read(() => this.json<Value | null>(select, key)) ?? undefined;
  }

  setMeta(key: string, value: unknown): void {
    this.sql("REPLACE INTO meta VALUES (?, ?)").run(key, JSON.stringify(value ?? null));
  }

  /** Forgets everything that was made from the working tree. Paid-for vectors stay. */
  clear(): void {
    this.write(() => {
      for (const [name, create] of Object.entries(DERIVED_TABLES)) {
        this.#db.exec(`DROP TABLE IF EXISTS ${name}; ${create}`);
      }
      this.#db.exec("DELETE FROM meta WHERE key NOT IN ('generation', 'origin')");
      this.setMeta("cleared", this.generation);
    });
  }

  /** What SQLite's own check finds wrong with the file. */
  checkIntegrity(): string[] {
    const rows = this.read(() => this.sql("PRAGMA integrity_check(10)").all());
    return rows.map((row) => String(row.integrity_check)).filter((line) => line !== "ok");
  }

  close(): void {
    if (!this.#db.isOpen) return;
    this.#db.close();
    seal(this.path);
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #transact<Result>(begin: string, body: () => Result): Result {
    try {
      this.sql(begin).run();
      const dataVersion = this.value<number>("PRAGMA data_version")!;
      if (dataVersion !== this.#dataVersion) this.#memos.clear();
      this.#dataVersion = dataVersion;
      const result = body();
      this.sql("COMMIT").run();
      return result;
    } catch (error) {
      if (this.#db.isTransaction) this.#db.exec("ROLLBACK");
      throw explainFailure(this.path, error);
    }
  }

  /** False for an empty file. Throws for one that we must leave alone. */
  #hasLayout(): boolean {
    const [mark, version, tables] = this.json<number[]>(`
      SELECT json_array(application_id, user_version, (SELECT count(*) FROM sqlite_schema))
      FROM pragma_application_id, pragma_user_version`);
    if (mark === 0 && tables === 0) return false;
    if (mark !== APPLICATION_ID) throw foreignFile(this.path);
    if (version > LAYOUT_VERSION) {
      throw new DowseError("store-too-new", `The store ${this.path} is from a newer dowse`, {
        hint: "Upgrade dowse, or give this one a store of its own with --store-path.",
      });
    }
    return true;
  }

  #create(): void {
    unseal(this.path);
    this.#db.exec("PRAGMA synchronous = OFF; PRAGMA page_size = 8192; PRAGMA journal_mode = WAL");
    this.#transact("BEGIN IMMEDIATE", () => {
      if (this.#hasLayout()) return;
      this.#db.exec(KEPT_TABLES + Object.values(DERIVED_TABLES).join(""));
      this.#db.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      this.#db.exec(`PRAGMA user_version = ${LAYOUT_VERSION}`);
    });
  }
}
