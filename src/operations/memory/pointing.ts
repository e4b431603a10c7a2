import type { Snapshot } from "../../indexer/snapshot.ts";
import { memoryFolders } from "../../memory/folders.ts";
import type { MemoryNote, Subject } from "../../memory/types.ts";
import { ifPossible } from "../../real_path.ts";
import type { Style } from "../../render/style.ts";
import type { Call } from "../operation.ts";
import { describeDrift } from "./render.ts";

export type { MemoryNote, Subject };

/** Whether there is a folder of memories that the caller may see. If not, nothing more is loaded. */
export function hasMemories({ workspace, authorize }: Call): boolean {
  if (authorize && !ifPossible(() => authorize("memoryList") ?? true)) return false;
  return memoryFolders(workspace.config).all.length > 0;
}

/** Prepares to find the memories that point at files or symbols, the most direct first. */
export async function memoriesAbout(
  call: Call,
): Promise<(snapshot: Snapshot, subjects: Subject[]) => MemoryNote[]> {
  if (!hasMemories(call)) return () => [];
  const { refreshCache } = await import("../../memory/cache.ts");
  const { notesAbout } = await import("../../memory/about.ts");
  const { workspace } = call;
  await workspace.withStore(call, (store) => refreshCache(workspace.config, store, call));
  return (snapshot, subjects) => notesAbout(snapshot, subjects, call);
}

/** A value that changes whenever any memory does. */
export async function memoryRevision(call: Call): Promise<string | number> {
  if (!hasMemories(call)) return 0;
  const { withCache } = await import("../../memory/cache.ts");
  return await withCache(call.workspace, { warn() {} }, (_, { revision }) => revision);
}

/** The lines of a section that lists `notes`, with its heading; none if there are none. */
export function renderNotes(notes: MemoryNote[], style: Style): string[] {
  if (notes.length === 0) return [];
  return [
    style.heading("Memories"),
    ...notes.flatMap(({ id, kind, title, summary, drift }) => [
      style.item(`${title} ${style.dim(`(${kind} ${id})`)}${summary && `: ${summary}`}`),
      ...drift.map((one) => style.item(`${style.status("warn")} stale: ${describeDrift(one)}`, 1)),
    ]),
  ];
}
