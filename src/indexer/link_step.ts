import type { Reporter } from "../call.ts";
import type { ChunkedFile } from "../chunk/types.ts";
import type { Config } from "../config/settings.ts";
import type { FileEntry } from "../store/files.ts";
import type { Store } from "../store/store.ts";

/** What the linker keeps of a file. */
export type PackedFacts = undefined;

/** Runs in a worker. */
export function factsOf(_chunked: ChunkedFile): PackedFacts {
  return undefined;
}

/** The linker's part in one run of the indexer, which holds the writer lock throughout. */
export interface LinkStep {
  /** Called inside the transaction that wrote the file. A skipped file has no facts. */
  written(fileId: number, path: string, facts: PackedFacts | undefined): void;
  /** Called inside the transaction that removes the file. */
  removed(file: FileEntry): void;
  /** Called at the end of every run that wrote, and of the next run if that one was killed. */
  link(reporter: Reporter, signal: AbortSignal): Promise<void>;
}

/** Starts the linker's part in a run. Its tables belong in `DERIVED_TABLES`. */
export function startLinkStep(_config: Config, _store: Store): LinkStep {
  return { written() {}, removed() {}, link: () => Promise.resolve() };
}
