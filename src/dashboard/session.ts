import type { Workspace } from "../indexer/workspace.ts";
import type { Memory } from "../memory/types.ts";
import { answer, asDowseError } from "../operations/answer.ts";
import { parseInput } from "../operations/input.ts";
import { loadOperation, type Methods } from "../operations/table.ts";
import { printable } from "../render/printable.ts";
import { clamp, type State } from "./state.ts";

const POLL_MS = 1000, PAGE = 100, HITS = 30, SNIPPET_LINES = 200;

/** In a large project, looking for changes takes at most this share of the time. */
const DUTY = 0.1;

/** Runs operations for the dashboard, and keeps its state. */
export class Session {
  state: State = { cursor: 0 };
  readonly #listeners = new Set<() => void>();
  readonly #timers = new Map<unknown, ReturnType<typeof setTimeout>>();
  /** The last call of each operation. An earlier one's result is dropped. */
  readonly #latest = new Map<string, symbol>();
  readonly #warned = new Set<string>();
  #limit = PAGE;
  #reindexing = false;
  #closed = false;

  constructor(readonly workspace: Workspace) {}

  subscribe = (listener: () => void): () => void => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(change: Partial<State>): void {
    const same = Object.entries(change)
      .every(([key, value]) => JSON.stringify(value) === JSON.stringify(this.state[key as "list"]));
    if (same || this.#closed) return;
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }

  /** Follows the index and the memories, each at its own pace, until it is disposed of. */
  start(): void {
    for (const load of [() => this.#loadStatus(), () => this.#loadMemories()]) {
      const poll = async (): Promise<void> => {
        const began = performance.now();
        await load();
        const pause = Math.min(Math.max(POLL_MS, (performance.now() - began) / DUTY), 15 * POLL_MS);
        if (!this.#closed) this.#timers.set(load, setTimeout(poll, pause));
      };
      poll();
    }
  }

  async refresh(): Promise<void> {
    this.#warned.clear();
    await Promise.all([this.#loadStatus(), this.#loadMemories(), this.search()]);
    this.set({ notice: this.state.notice ?? { text: "Refreshed.", tone: "good" } });
  }

  async reindex(): Promise<void> {
    if (this.#reindexing) return;
    this.#reindexing = true;
    this.#warned.clear();
    this.set({ busy: { label: "Indexing" } });
    const result = await this.#run("index", {});
    this.#reindexing = false;
    this.set({ busy: undefined });
    await Promise.all([this.#loadStatus(), this.#loadMemories()]);
    if (!result) return;
    const text =
      `Indexed: ${result.added} added, ${result.changed} changed, ${result.removed} removed.`;
    this.set({ notice: this.state.notice ?? { text, tone: "good" } });
  }

  /** Runs the query that is on the screen. */
  async search(): Promise<void> {
    const { query, typing } = this.state.search ?? {};
    if (!query || typing) return;
    const result = await this.#run("search", { query, limit: HITS, snippetLines: SNIPPET_LINES });
    const { search } = this.state;
    if (search?.query !== query) return;
    const { hits = [], memories = [] }: Partial<typeof result & { memories: Memory[] }> = result ??
      {};
    const items = [...memories.map((memory) => ({ memory })), ...hits.map((hit) => ({ hit }))];
    const cursor = clamp(search.cursor, items.length - 1);
    this.set({ search: { ...search, items, more: result?.truncated, cursor } });
  }

  /** Selects a row of the memory table, and loads more of it when the end is near. */
  async select(row: number): Promise<void> {
    const { list } = this.state;
    if (!list) return;
    const wanted = clamp(row, list.total - 1);
    this.set({ cursor: clamp(wanted, list.memories.length - 1) });
    if (!list.truncated || wanted + PAGE / 2 < this.#limit) return;
    this.#limit = wanted + PAGE;
    await this.#loadMemories();
    if (wanted >= list.memories.length) {
      this.set({ cursor: clamp(wanted, this.state.list!.memories.length - 1) });
    }
  }

  [Symbol.dispose](): void {
    this.#closed = true;
    this.#timers.forEach((timer) => clearTimeout(timer));
  }

  async #loadStatus(): Promise<void> {
    const status = await this.#run("status", {});
    if (status) this.set({ status });
  }

  async #loadMemories(): Promise<void> {
    const list = await this.#run("memoryList", { limit: this.#limit });
    if (!list) return;
    const { cursor, page, list: old } = this.state, { memories } = list;
    const row = memories.findIndex(({ id }) => id === old?.memories[cursor]?.id);
    this.set({ list, cursor: row < 0 ? clamp(cursor, memories.length - 1) : row });
    const open = page?.item && "memory" in page.item ? page.item.memory.id : undefined;
    const memory = memories.find(({ id }) => id === open);
    if (memory) this.set({ page: { ...page!, item: { memory } } });
    else if (open && !list.truncated) this.set({ page: undefined });
  }

  #tell(text: string, tone: "warn" | "bad"): void {
    if (this.#warned.has(text)) return;
    this.#warned.add(text);
    this.set({ notice: { text: printable(text), tone } });
  }

  async #run<Name extends "status" | "memoryList" | "search" | "index">(
    name: Name,
    input: Parameters<Methods[Name]>[0],
  ): Promise<Awaited<ReturnType<Methods[Name]>> | undefined> {
    const turn = Symbol();
    let reported = false;
    this.#latest.set(name, turn);
    try {
      const operation = await loadOperation(name);
      const { result } = await answer(name, operation, parseInput(operation, input), {
        workspace: this.workspace,
        warn: (text) => this.#tell(text, "warn"),
        progress: (progress) => {
          reported = true;
          const label = progress.phase === "model" ? "Downloading the model" : "Indexing";
          this.set({ busy: { label, progress } });
        },
      });
      if (this.#latest.get(name) !== turn) return undefined;
      return printable(result) as Awaited<ReturnType<Methods[Name]>>;
    } catch (error) {
      const { message, hint } = asDowseError(error);
      this.#tell(`${message}. ${hint ?? ""}`, "bad");
    } finally {
      if (reported && !this.#reindexing) this.set({ busy: undefined });
    }
  }
}
