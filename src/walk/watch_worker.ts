import { sep } from "node:path";
import { messageOf } from "../errors.ts";
import { planWatch, type WatchPlan } from "./watch_plan.ts";

/** What a watch is given, once. */
export interface WatchSetup {
  root: string;
  /** The folders that the walk entered, relative to the root. */
  walked: string[];
  /** Events at paths that start with this are the store's own. */
  storePath: string;
  /** The quiet time after an event before `quiet` is sent, in milliseconds. */
  debounce: number;
  /** A file outside the root. A write to it is answered with the paths that came before it. */
  marker?: string;
}

/** What a watch says. After `lost` or `failed` it says no more. */
export type WatchMessage =
  | { kind: "ready" | "quiet" | "lost" }
  | { kind: "paths"; paths: string[] }
  | { kind: "failed"; reason: string };

/** Events are dropped without a word in bursts, so this many between two markers are not trusted. */
const BURST = 1000;

/** A tree that never goes quiet is still indexed, after this many debounce windows. */
const MAX_WINDOWS = 10;

const port = self as unknown as Pick<Worker, "onmessage"> & {
  postMessage(message: WatchMessage): void;
};

async function watch({ root, walked, storePath, debounce, marker }: WatchSetup): Promise<void> {
  const plan = (): WatchPlan =>
    marker ? planWatch(root, new Set(walked)) : { deep: [root], shallow: [] };
  const { deep, shallow } = plan();
  const watchers = [deep, shallow].filter((folders) => folders.length > 0).map((folders) =>
    Deno.watchFs(marker ? [marker, ...folders] : folders, { recursive: folders === deep })
  );
  // A folder that was made anew between the plan and the watches would stay unwatched.
  if (JSON.stringify(plan()) !== JSON.stringify({ deep, shallow })) return;
  const prefix = root.endsWith(sep) ? root : root + sep, paths = new Set<string>();
  let markers = 0, timer: ReturnType<typeof setTimeout> | undefined, deadline = Infinity;

  const stir = (): void => {
    deadline = Math.min(deadline, performance.now() + MAX_WINDOWS * debounce);
    clearTimeout(timer);
    timer = setTimeout(() => {
      deadline = Infinity;
      port.postMessage({ kind: "quiet" });
    }, Math.max(0, Math.min(debounce, deadline - performance.now())));
  };

  /** Returns when events may have been missed. */
  const follow = async (watcher: Deno.FsWatcher): Promise<void> => {
    let count = 0;
    for await (const event of watcher) {
      if (event.flag === "rescan") return;
      if (marker && event.paths[0] === marker) {
        if (event.kind !== "modify") return;
        count = 0;
        // Each watcher has a queue of its own, and the marker passes through all of them.
        if (++markers % watchers.length > 0) continue;
        port.postMessage({ kind: "paths", paths: [...paths] });
        paths.clear();
        continue;
      }
      if (++count > BURST) return;
      for (const path of event.paths) {
        if (path.startsWith(storePath) || path !== root && !path.startsWith(prefix)) continue;
        paths.add(path.slice(prefix.length) || ".");
        stir();
      }
    }
  };

  port.postMessage({ kind: "ready" });
  await Promise.race(watchers.map(follow));
}

port.onmessage = ({ data }) =>
  watch(data).then(() => port.postMessage({ kind: "lost" }), (error) =>
    port.postMessage(
      // A folder that went away while the watches were being set is only another change.
      error instanceof Deno.errors.NotFound
        ? { kind: "lost" }
        : { kind: "failed", reason: messageOf(error) },
    ));
