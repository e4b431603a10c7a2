import { messageOf } from "../errors.ts";
import { log } from "../log.ts";

/**
 * Sets this process up to serve: it outlives stray failures, and is not killed by a request to
 * stop. The promise resolves at such a request. `hangUp` counts a closed terminal as one.
 */
export function untilStopped({ hangUp = false } = {}): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const signals: Deno.Signal[] = Deno.build.os === "windows"
    ? ["SIGINT", "SIGBREAK"]
    : ["SIGINT", "SIGTERM", ...hangUp ? ["SIGHUP" as const] : []];
  for (const signal of signals) Deno.addSignalListener(signal, resolve);
  // Work that one call left behind must not take the others down with it.
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    log("error", messageOf(event.reason));
  });
  return promise;
}
