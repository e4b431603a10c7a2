import type { ProjectFiles } from "../chunk/facts/linking.ts";
import { swallowed } from "../log.ts";
import type { Catalog } from "../store/files.ts";
import { anyFileUnder, publishersOf } from "../store/graph_tables.ts";
import type { Store } from "../store/store.ts";
import { manifestToken, pathToken, tailToken } from "./tokens.ts";

const MAX_REMEMBERED = 300_000;

/** The project's files during one run of the linker. It notes a token for each thing it is asked. */
export class WatchedFiles implements ProjectFiles {
  /** Where the tokens go. */
  tokens: Set<number> = new Set();
  readonly #remembered = new Map<string, { result: unknown; tokens: number[] }>();
  readonly #folders = new Map<string, boolean>();

  constructor(
    readonly store: Store,
    readonly catalog: Catalog,
    readonly readText: (path: string) => string | undefined,
  ) {}

  has(path: string): boolean {
    const found = this.catalog.byPath.has(path), slash = path.lastIndexOf("/");
    // While a folder is missing, its one token stands for all that was looked for in it.
    if (found || slash < 0 || this.#holdsFiles(path.slice(0, slash))) {
      this.tokens.add(pathToken(path));
    } else this.tokens.add(pathToken(path.slice(0, slash)));
    return found;
  }

  hasFolder(path: string): boolean {
    this.tokens.add(pathToken(path));
    return this.#holdsFiles(path);
  }

  endingIn(tail: string): string[] {
    return this.remember(`\0ending ${tail}`, () => {
      this.tokens.add(tailToken(tail));
      return publishersOf(this.store, tailToken(tail))
        .map((id) => this.catalog.byId.get(id)?.path ?? "")
        .filter((path) => path === tail || path.endsWith(`/${tail}`))
        .sort();
    });
  }

  manifest<Parsed>(path: string, parse: (text: string) => Parsed): Parsed | undefined {
    return this.remember(`\0manifest ${parse.name} ${path}`, () => {
      this.tokens.add(manifestToken(path));
      const text = this.catalog.byPath.get(path)?.skipped === null
        ? this.readText(path)
        : undefined;
      try {
        return text === undefined ? undefined : parse(text);
      } catch (error) {
        swallowed(`read the manifest ${path}`, error);
      }
    });
  }

  remember<Result>(key: string, compute: () => Result): Result {
    let known = this.#remembered.get(key);
    if (!known) {
      const outer = this.tokens, inner = this.tokens = new Set();
      try {
        known = { result: compute(), tokens: [...inner] };
      } finally {
        this.tokens = outer;
      }
      if (this.#remembered.size >= MAX_REMEMBERED) this.#remembered.clear();
      this.#remembered.set(key, known);
    }
    for (const token of known.tokens) this.tokens.add(token);
    return known.result as Result;
  }

  #holdsFiles(folder: string): boolean {
    let holds = this.#folders.get(folder);
    if (holds === undefined) {
      this.#folders.set(folder, holds = folder === "" || anyFileUnder(this.store, folder));
    }
    return holds;
  }
}
