import type { Reporter } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { DowseError } from "../errors.ts";
import { ifPossible } from "../real_path.ts";
import { damaged } from "../store/failure.ts";
import type { Store } from "../store/store.ts";
import { isDamage, openStore, replaceStore } from "./open_store.ts";

/** A project's store, opened on first use, and again when it is deleted, replaced or damaged. */
export class Connection {
  #store: Promise<Store> | undefined;

  constructor(readonly config: Config) {}

  /** Runs `use`. If the store fails under it, it runs once more, on the store's successor. */
  async use<Result>(
    reporter: Reporter,
    use: (store: Store) => Result | Promise<Result>,
  ): Promise<Result> {
    const store = await this.#current(reporter), opened = this.#store;
    try {
      return await use(store);
    } catch (error) {
      if (this.#store === undefined) throw error;
      if (this.#store === opened && !store.replaced) {
        const damage = damageBehind(error, store);
        if (!damage) throw error;
        this.#store = replaceStore(this.config, store, damage, reporter);
      }
      return await use(await this.#current(reporter));
    }
  }

  async close(): Promise<void> {
    const opened = this.#store;
    this.#store = undefined;
    (await opened?.catch(() => undefined))?.close();
  }

  async #current(reporter: Reporter): Promise<Store> {
    for (;;) {
      const opening = this.#store ??= openStore(this.config, reporter);
      const store = await opening.catch((error) => {
        if (this.#store === opening) this.#store = undefined;
        throw error;
      });
      if (this.#store !== opening) continue;
      if (!store.replaced) return store;
      store.close();
      this.#store = undefined;
    }
  }
}

/** The damage that an error shows, or, for one that we did not foresee, that SQLite then finds. */
function damageBehind(error: unknown, store: Store): DowseError | undefined {
  if (error instanceof DowseError) return isDamage(error) ? error : undefined;
  const [fault] = ifPossible(() => store.checkIntegrity()) ?? ["it cannot be checked"];
  return fault === undefined ? undefined : damaged(store.path, fault, error);
}
