import { endsWithin, type Progress, type Reporter } from "../call.ts";
import { followConfig, type LiveConfig } from "./live_config.ts";
import type { Config, ConfigOptions } from "../config/settings.ts";
import { DowseError } from "../errors.ts";
import { exists } from "../real_path.ts";
import type { Store } from "../store/store.ts";
import { Indexer, type RunOptions } from "./indexer.ts";
import { Connection } from "./connection.ts";
import { warnIfEmpty } from "./empty_index.ts";
import { Semantics } from "./semantics.ts";
import { ServedSemantics } from "./served_semantics.ts";
import { Snapshot } from "./snapshot.ts";
import type { Changes } from "./update.ts";

/** How a long-running process differs from a command. */
export interface Serving {
  /** How long a query waits for indexing before it answers from what there is, in milliseconds. */
  patience: number;
  /** How long index workers stay after a run, in milliseconds. */
  linger: number;
  /**
   * The indexed files that may have changed since this was last called, or undefined when the
   * watcher cannot vouch for all else.
   */
  changes(store: Store): Promise<string[] | undefined>;
  /** How changes are being noticed. */
  describe(): WatcherState;
}

/** How a server's watcher is doing, in the form of one of the engines of `status`. */
export interface WatcherState {
  name: string;
  /** False when it has failed or is switched off. */
  available: boolean;
  detail: string;
}

/** What a query is told besides warnings. */
export interface QueryReporter extends Reporter {
  /** Called when the answer comes from an index that is not whole yet. */
  partial?(): void;
}

/** A run that has not started yet. */
interface SharedRun {
  sweep: boolean;
  run: Promise<Changes>;
}

/** How often a query starts when files change under it. From the third time, it sweeps. */
const MAX_TRIES = 5;

/** An open project: its settings, its store, and the promise that answers are fresh. */
export class Workspace {
  readonly semantics: Semantics;
  /** Aborted when the workspace closes. */
  readonly signal: AbortSignal;
  readonly #closing = new AbortController();
  readonly #indexer: Indexer;
  readonly #resources = new Map<unknown, AsyncDisposable>();
  readonly #settings: LiveConfig;
  readonly #connection: Connection;
  /** The last run to be queued, and the one that has not started yet, which callers can share. */
  #tail: Promise<unknown> = Promise.resolve();
  #waiting: SharedRun | undefined;
  #progress: Progress | undefined;

  private constructor(settings: LiveConfig, readonly serving?: Serving) {
    this.#settings = settings;
    this.#connection = new Connection(settings.current);
    this.signal = this.#closing.signal;
    this.semantics = serving
      ? new ServedSemantics(() => this.config, this.signal, serving.patience)
      : new Semantics(() => this.config, this.signal);
    this.#indexer = new Indexer(this.semantics, this.signal, serving?.linger);
  }

  /** Reads the settings. Nothing is written until an operation needs the store. */
  static async open(options: ConfigOptions = {}, serving?: Serving): Promise<Workspace> {
    return new Workspace(await followConfig(options), serving);
  }

  get config(): Config {
    return this.#settings.current;
  }

  /** Whether there is a store to open. */
  get hasStore(): boolean {
    return exists(this.config.storePath);
  }

  /** The result of `create`, made once and disposed of with the workspace. */
  resource<Value extends AsyncDisposable>(create: (workspace: Workspace) => Value): Value {
    if (!this.#resources.has(create)) this.#resources.set(create, create(this));
    return this.#resources.get(create) as Value;
  }

  /** Runs `use` on the store as it is. If that shows damage, it runs again on a new store. */
  withStore<Result>(
    reporter: Reporter,
    use: (store: Store) => Result | Promise<Result>,
  ): Promise<Result> {
    this.signal.throwIfAborted();
    return this.#connection.use(reporter, use);
  }

  /**
   * Brings the index up to date with a run that starts after this call, and that other callers may
   * share. Unless one of them asks to `sweep` the whole tree, it may go by the watcher.
   */
  refresh(reporter: Reporter, sweep = false): Promise<Changes> {
    const waiting: SharedRun = this.#waiting ??= {
      sweep,
      run: this.#enqueue(reporter, () => {
        this.#waiting = undefined;
        return waiting.sweep ? {} : undefined;
      }),
    };
    waiting.sweep ||= sweep;
    return waiting.run;
  }

  /** Sweeps the whole tree in a run of the caller's own. */
  index(reporter: Reporter, options: RunOptions): Promise<Changes> {
    return this.#enqueue(reporter, () => options);
  }

  /**
   * Answers from an index that matches the working tree. `prepare` does what needs awaiting, and
   * returns the query itself, which runs on one view of the store and may be run again.
   */
  async prepareAndRead<Result>(
    reporter: QueryReporter,
    prepare: (store: Store) => Promise<(snapshot: Snapshot) => Result>,
    { sweep = false }: { sweep?: boolean } = {},
  ): Promise<Result> {
    for (let tries = 1;; tries++) {
      const fresh = await this.#freshen(reporter, sweep || tries > 2);
      const last = !fresh || tries === MAX_TRIES;
      const answer = await this.withStore(reporter, async (store) => {
        // A store that was just replaced is empty: index it before answering.
        if (!last && !store.meta("recipe")) return undefined;
        const query = await prepare(store);
        return store.read(() => {
          const snapshot = new Snapshot(this.config, store);
          const overtaken = fresh && store.meta("unfinished");
          if (overtaken && !last) return undefined;
          const result = query(snapshot), { outdated } = snapshot;
          if (outdated.length > 0 && !last) return undefined;
          if (overtaken) this.#markPartial(reporter);
          if (outdated.length > 0) {
            reporter.warn(`Changed since indexing, so shown without code: ${outdated.join(", ")}`);
          }
          if (fresh) warnIfEmpty(this.config.root, store, reporter);
          return { result };
        });
      });
      if (answer) return answer.result;
    }
  }

  /** {@linkcode prepareAndRead} for a query that awaits nothing. */
  read<Result>(reporter: QueryReporter, query: (snapshot: Snapshot) => Result): Promise<Result> {
    return this.prepareAndRead(reporter, () => Promise.resolve(query));
  }

  /** Closes the store, so that it can be deleted. The next operation opens it again. */
  async releaseStore(): Promise<void> {
    await this.#tail;
    await this.#connection.close();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort(new DowseError("closed", "The project was closed"));
    for (const resource of this.#resources.values()) await resource[Symbol.asyncDispose]();
    await this.semantics.close();
    await this.releaseStore();
    this.#indexer.close();
  }

  /** Queues a run. `start` is called when its turn comes, and gives the options of a sweep. */
  #enqueue(reporter: Reporter, start: () => RunOptions | undefined): Promise<Changes> {
    const tracking: Reporter = {
      warn: (message) => reporter.warn(message),
      progress: (progress) => {
        this.#progress = progress;
        reporter.progress?.(progress);
      },
    };
    const run = this.#tail.then(async () => {
      const options = start();
      await this.#settings.reload();
      return await this.withStore(reporter, async (store) => {
        const only = await this.serving?.changes(store);
        return await this.#indexer.run(this.config, store, tracking, options ?? { only });
      });
    });
    this.#tail = run.catch(() => {}).then(() => this.#progress = undefined);
    return run;
  }

  /** Whether the index now matches the working tree. If not, the reporter has been told why. */
  async #freshen(reporter: QueryReporter, sweep: boolean): Promise<boolean> {
    if (this.config.settings.reindex === "never" && !sweep) {
      const indexedAt = this.hasStore &&
        await this.withStore(reporter, (store) => store.meta<number>("indexedAt"));
      if (!indexedAt) {
        throw new DowseError("no-index", "There is no index, and reindex is set to never", {
          hint: "Run `dowse index`.",
          kind: "no-index",
        });
      }
      const when = new Date(indexedAt).toISOString();
      reporter.warn(`This answer may be stale: reindex is never, and the index is from ${when}.`);
      return false;
    }
    const run = this.refresh(reporter, sweep);
    if (await endsWithin(run, this.serving?.patience ?? Infinity)) return true;
    this.#markPartial(reporter);
    return false;
  }

  #markPartial(reporter: QueryReporter): void {
    const { phase, done, total } = this.#progress ?? {};
    const far = phase ? `${phase}: ${done} of ${total}` : "waiting for the walk or another writer";
    reporter.warn(`This answer is partial: indexing is still going on (${far}). Ask again soon.`);
    reporter.partial?.();
  }
}
