import { DowseError } from "../errors.ts";
import { unwritable } from "./failure.ts";

/**
 * What a lock guards: `index` is the one writer of files, `embed` the one caller of an endpoint,
 * and `open` whoever creates, seeds or moves the store's file.
 */
export type LockName = "index" | "embed" | "open";

/** How long to wait for a lock. */
export interface LockWait {
  /** In milliseconds. Default: for ever. */
  patience?: number;
  signal?: AbortSignal;
}

/** Takes a lock if it is free. The system releases it when its holder dies. */
export function tryLock(storePath: string, name: LockName): Disposable | undefined {
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(`${storePath}.${name}-lock`, { create: true, write: true, mode: 0o600 });
  } catch (cause) {
    throw unwritable(storePath, cause);
  }
  if (file.tryLockSync(true)) return file;
  file.close();
}

/** Waits for a lock. */
export async function lock(
  storePath: string,
  name: LockName,
  { patience = Infinity, signal }: LockWait = {},
): Promise<Disposable> {
  const deadline = performance.now() + patience;
  for (let pause = 2;; pause = Math.min(pause * 2, 50)) {
    signal?.throwIfAborted();
    const held = tryLock(storePath, name);
    if (held) return held;
    if (performance.now() > deadline) {
      throw new DowseError("store-busy", `Another process is writing the store ${storePath}`, {
        hint: "Try again when it has finished.",
        kind: "retry",
      });
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
