import { mayReach } from "../network.ts";
import type { EndpointRequest, Outcome } from "./endpoint_request.ts";
import type { WorkerOrder, WorkerReply } from "./endpoint_worker.ts";

/** A web worker cannot be unreferenced, so an idle one is stopped to let the process end. */
const IDLE = 1_000;

/** This thread's end of the endpoint's worker, which it starts when needed. */
export class EndpointLink {
  readonly #host: string;
  readonly #calls = new Map<number, (outcome: Outcome) => void>();
  #worker: Worker | undefined;
  #fenced = false;
  #lastId = 0;
  #idle: ReturnType<typeof setTimeout> | undefined;

  /** Takes the endpoint's `host:port`. */
  constructor(host: string) {
    this.#host = host;
  }

  /** Starts the worker now. A fenced one has no permission but to reach the endpoint. */
  start(fenced: boolean): void {
    if (fenced && !this.#fenced) {
      this.stop("its worker was restarted");
      this.#fenced = true;
    }
    this.#worker ??= this.#spawn();
    this.#stopIfIdle();
  }

  /** Makes one call in the worker. Rejects only when `signal` aborts. */
  async post(request: EndpointRequest, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const worker = this.#worker ??= this.#spawn();
    const id = ++this.#lastId;
    const { promise, resolve, reject } = Promise.withResolvers<Outcome>();
    const cancel = () => {
      worker.postMessage({ id } satisfies WorkerOrder);
      reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    this.#calls.set(id, resolve);
    worker.postMessage({ id, request } satisfies WorkerOrder);
    try {
      return await promise;
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      this.#stopIfIdle();
    }
  }

  /** Ends the worker. Calls still under way fail, for the reason given. */
  stop(reason: string): void {
    clearTimeout(this.#idle);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const settle of this.#calls.values()) settle({ problem: "unreachable", text: reason });
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./endpoint_worker.ts", import.meta.url), {
      type: "module",
      name: "dowse-endpoint",
      // Without --unstable-worker-options, the mere presence of `deno` ends the process.
      ...this.#fenced && { deno: { permissions: { net: [this.#host] } } },
    });
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      this.#calls.get(data.id)?.(data.outcome);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(`its worker failed: ${event.message}`);
    };
    return worker;
  }

  #stopIfIdle(): void {
    clearTimeout(this.#idle);
    if (!this.#worker || this.#calls.size > 0) return;
    this.#idle = setTimeout(() => {
      // Once this thread has given up the network, no later worker could get it back.
      if (!this.#fenced && mayReach(this.#host)) this.stop("it was idle");
    }, IDLE);
  }
}
