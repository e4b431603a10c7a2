/**
 * SQLite has no checksums: a scrambled row is read as if it were true. So the last connection to
 * close notes the state of the file beside it, and every writer removes the note first. A file
 * that differs from its note was written by another program.
 * @module
 */
import { exists, ifPossible } from "../real_path.ts";

/** What a seal's name adds to its store's. */
export const SEAL_ENDING = "-seal";

/** Which file it is, then after a colon how it stands. */
function stateOf(path: string): string {
  const { ino, birthtime, size, mtime } = Deno.statSync(path);
  return `${ino} ${birthtime?.getTime()}: ${size} ${mtime?.getTime()}\n`;
}

/** Seals a store that was just closed, unless it is sealed already or is open elsewhere. */
export function seal(path: string): void {
  const inUse = (): boolean => exists(`${path}-wal`);
  if (exists(path + SEAL_ENDING) || inUse()) return;
  ifPossible(() => {
    const state = stateOf(path);
    Deno.writeTextFileSync(path + SEAL_ENDING, state, { createNew: true, mode: 0o600 });
    // A writer that came meanwhile found no seal to remove.
    if (inUse() || stateOf(path) !== state) unseal(path);
  });
}

/** Called by an open connection before its first write. */
export function unseal(path: string): void {
  ifPossible(() => Deno.removeSync(path + SEAL_ENDING));
}

/** Whether the file changed under its seal. The caller has it open, so no one can seal it anew. */
export function isSealBroken(path: string): boolean {
  const state = stateOf(path), sealed = ifPossible(() => Deno.readTextFileSync(path + SEAL_ENDING));
  // A seal that was copied along with its store speaks of another file.
  const isOwn = sealed?.endsWith("\n") && sealed.split(":")[0] === state.split(":")[0];
  return !!isOwn && sealed !== state;
}
