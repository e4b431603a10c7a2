import { DowseError } from "../errors.ts";
import type { Analysis, Job } from "./analyse.ts";
import type { Reply, Request, WorkerSetup } from "./worker.ts";

/** A worker costs as much to start as this many files take to read. */
const FILES_PER_WORKER = 24;
const BYTES_PER_WORKER = 512 * 2 ** 20;
const MAX_BATCH = 24;

/** A worker has further batches in hand, so that it need not wait while the writer commits. */
const BATCHES_AHEAD = 3;

/** A scanner that loops never looks at the parser's own deadline, which is shorter than this. */
const HANG_MS = 30_000;

interface Lane {
  worker: Worker;
  /** Jobs that it has finished, counted by the worker; and how many of them it has sent back. */
  finished: Int32Array;
  received: number;
  /** `finished` when the watchdog last looked. */
  seen: number;
  batches: Job[][];
}

/** Index workers, kept between runs until `close`. One that fails or hangs is replaced. */
export class Pool {
  readonly #lanes = new Set<Lane>();

  constructor(readonly setup: WorkerSetup, readonly concurrency: number) {}

  /** Starts the workers that about `files` files need, so that they load while the caller goes on. */
  warmUp(files: number): void {
    while (this.#lanes.size < this.#workersFor(files)) this.#lanes.add(this.#start());
  }

  /** Analyses every job, and hands over the results in no fixed order. */
  async run(jobs: Job[], take: (analyses: Analysis[]) => void, signal: AbortSignal): Promise<void> {
    const queue = jobs.toReversed(), lanes = this.#lanes, done = Promise.withResolvers<void>();
    const wanted = this.#workersFor(jobs.length);

    const dispatch = (): void => {
      while (lanes.size < wanted && queue.length > 0) lanes.add(this.#start());
      for (let ahead = 0; ahead < BATCHES_AHEAD; ahead++) {
        for (const lane of lanes) {
          if (lane.batches.length > ahead || queue.length === 0) continue;
          const size = Math.min(MAX_BATCH, Math.ceil(queue.length / (4 * wanted)));
          const batch = queue.splice(-size).reverse();
          lane.batches.push(batch);
          lane.worker.onmessage = ({ data }) => receive(lane, data);
          lane.worker.onerror = (event) => (event.preventDefault(), fail(lane, event.message));
          lane.worker.postMessage(batch satisfies Request);
        }
      }
      if (![...lanes].some(({ batches }) => batches.length > 0)) done.resolve();
    };

    const receive = (lane: Lane, reply: Reply): void => {
      if (!lanes.has(lane)) return;
      if (!Array.isArray(reply)) return fail(lane, reply.failure);
      lane.received += lane.batches.shift()!.length;
      try {
        dispatch();
        take(reply);
      } catch (error) {
        done.reject(error);
        this.close();
      }
    };

    const fail = (lane: Lane, reason: string): void => {
      lane.worker.terminate();
      if (!lanes.delete(lane)) return;
      const unanswered = lane.batches.flat();
      const culprit = unanswered[Atomics.load(lane.finished, 0) - lane.received];
      if (!culprit || culprit.problem) {
        const what = culprit?.path ?? "the project";
        return done.reject(new DowseError("index-failed", `Cannot index ${what}: ${reason}`));
      }
      culprit.problem = `the parser failed: ${reason}`;
      queue.push(...unanswered.filter((job) => job !== culprit).reverse(), culprit);
      dispatch();
    };

    const watchdog = setInterval(() => {
      for (const lane of lanes) {
        const finished = Atomics.load(lane.finished, 0);
        const working = finished - lane.received < lane.batches.flat().length;
        if (working && finished === lane.seen) fail(lane, "it hung");
        lane.seen = working ? finished : -1;
      }
    }, HANG_MS);
    const abort = (): void => done.reject(signal.reason);
    signal.addEventListener("abort", abort);
    try {
      signal.throwIfAborted();
      dispatch();
      await done.promise;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      clearInterval(watchdog);
      signal.removeEventListener("abort", abort);
    }
  }

  /** Ends the workers. A later run starts new ones. */
  close(): void {
    for (const { worker } of this.#lanes) worker.terminate();
    this.#lanes.clear();
  }

  #workersFor(files: number): number {
    const affordable = Math.floor(Deno.systemMemoryInfo().total / 2 / BYTES_PER_WORKER);
    return Math.min(this.concurrency, affordable || 1, Math.ceil(files / FILES_PER_WORKER));
  }

  #start(): Lane {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const finished = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage({ setup: this.setup, finished } satisfies Request);
    const lane: Lane = { worker, finished, received: 0, seen: -1, batches: [] };
    // One that fails before it has work is dropped. Its successor, which has some, reports why.
    worker.onmessage = worker.onerror = (event: Event) => {
      event.preventDefault();
      worker.terminate();
      this.#lanes.delete(lane);
    };
    return lane;
  }
}
