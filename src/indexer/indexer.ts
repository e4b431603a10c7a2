import type { Reporter } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { lock } from "../store/lock.ts";
import type { Store } from "../store/store.ts";
import type { Pool } from "./pool.ts";
import type { Semantics } from "./semantics.ts";
import { isIdle, survey } from "./survey.ts";
import type { Analyse, Changes } from "./update.ts";

/** How one run goes. */
export interface RunOptions {
  /** Parses every file again. */
  full?: boolean;
  /** How long to wait for another writer, in milliseconds. Default: for ever. */
  patience?: number;
  /** The only indexed files that may have changed since the last run, on a watcher's word. */
  only?: string[];
}

/** Counts of files: what a project is taken to have before its first walk, and a large run. */
const FIRST_GUESS = 48, LARGE_RUN = 5_000;

/** Brings a store up to date: walk, then workers, then one writer. Runs must not overlap. */
export class Indexer {
  #pool: { key: string; pool: Pool } | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;
  /** The store as the last run left it. A watcher's word holds only while no one else wrote. */
  #left: { store: Store; config: Config; dataVersion: number } | undefined;

  /** Workers stay for `linger` milliseconds after a run, which makes the next edit quick. */
  constructor(readonly semantics: Semantics, readonly signal: AbortSignal, readonly linger = 0) {}

  async run(
    config: Config,
    store: Store,
    reporter: Reporter,
    { full, patience, only }: RunOptions = {},
  ): Promise<Changes> {
    const left = this.#left, { signal } = this;
    let { dataVersion } = store, changes: Changes = { added: 0, changed: 0, removed: 0 };
    const vouched = left?.store === store && left.config === config &&
      left.dataVersion === dataVersion;
    if (vouched && only?.length === 0 && !full) return changes;
    this.#left = undefined;

    try {
      if (full || !store.meta("recipe")) {
        (await this.#poolFor(config, reporter)).warmUp(FIRST_GUESS);
      }
      let found = full ? undefined : await survey(config, store, vouched ? only : undefined);
      if (found?.changed.length) {
        (await this.#poolFor(config, reporter)).warmUp(found.changed.length);
      }
      if (!found || !isIdle(found)) {
        const { update } = await import("./update.ts");
        using _writer = await lock(store.path, "index", { patience, signal });
        if (full) store.clear();
        if (!found || store.dataVersion !== dataVersion) {
          dataVersion = store.dataVersion;
          found = await survey(config, store);
        }
        const analyse: Analyse = async (jobs, take) => {
          await (await this.#poolFor(config, reporter)).run(jobs, take, signal);
          // The workers hold memory that the linker is about to need.
          if (this.linger === 0 || jobs.length > LARGE_RUN) this.close();
        };
        if (!isIdle(found)) {
          changes = await update(config, store, found, { analyse, reporter, signal });
        }
      }
    } finally {
      if (this.linger === 0 || signal.aborted) this.close();
      else if (this.#pool) this.#idle ??= setTimeout(() => this.close(), this.linger);
    }
    this.#left = { store, config, dataVersion };
    return changes;
  }

  /** Ends the workers. */
  close(): void {
    clearTimeout(this.#idle);
    this.#pool?.pool.close();
    this.#pool = this.#idle = undefined;
  }

  async #poolFor({ root, settings: all }: Config, reporter: Reporter): Promise<Pool> {
    clearTimeout(this.#idle);
    this.#idle = undefined;
    const source = await this.semantics.source(reporter);
    // Under a total cap, which chunks get a vector is known only once all files are read.
    const location = source?.kind === "device" && !all.max_total_chunks
      ? source.location
      : undefined;
    const { encoding, max_file_size, extensions, max_chunks } = all;
    const settings = { encoding, max_file_size, extensions, max_chunks };
    const key = JSON.stringify([settings, location, all.index_concurrency]);
    if (this.#pool?.key !== key) {
      this.close();
      const { Pool } = await import("./pool.ts");
      const { shareModel } = await import("../embed/static_model.ts");
      const model = location && { location, shared: await shareModel(location) };
      this.#pool = { key, pool: new Pool({ root, settings, model }, all.index_concurrency) };
    }
    return this.#pool.pool;
  }
}
