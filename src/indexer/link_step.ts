import type { Reporter } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { linkMarked } from "../graph/link.ts";
import type { PackedFacts } from "../graph/pack.ts";
import { recordRemoved, recordWritten } from "../graph/record.ts";
import type { FileEntry } from "../store/files.ts";
import type { Store } from "../store/store.ts";
import { readSource } from "../walk/read.ts";

/** The linker's part in one run of the indexer, which holds the writer lock throughout. */
export interface LinkStep {
  /** Called inside the transaction that wrote the file. A skipped file has no facts. */
  written(fileId: number, path: string, facts: PackedFacts | undefined): void;
  /** Called inside the transaction that removes the file. */
  removed(file: FileEntry): void;
  /** Called at the end of every run that wrote, and of the next run if that one was killed. */
  link(reporter: Reporter, signal: AbortSignal): Promise<void>;
}

/** Starts the linker's part in a run. */
export function startLinkStep({ root, settings }: Config, store: Store): LinkStep {
  function readText(path: string): string | undefined {
    const source = readSource(root, path, settings);
    return "text" in source ? source.text : undefined;
  }
  return {
    written: (id, path, facts) => recordWritten(store, id, path, facts),
    removed: ({ id, path }) => recordRemoved(store, id, path),
    link: (reporter, signal) => linkMarked(store, readText, reporter, signal),
  };
}
