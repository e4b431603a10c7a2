import { setTimeout as sleep } from "node:timers/promises";
import type { EndpointConfig } from "./endpoint_config.ts";

/** When the next request to an endpoint may go: slots, a token bucket, and a shared pause. */
export class Pace {
  readonly #interval: number;
  readonly #burst: number;
  readonly #waiting: (() => void)[] = [];
  #freeSlots: number;
  /** When the bucket will be full again. */
  #fullAt = 0;
  #pausedUntil = 0;

  /** Takes the limits from the endpoint's settings. */
  constructor({ rateLimit, rateBurst, concurrency }: EndpointConfig) {
    this.#interval = rateLimit > 0 ? 1000 / rateLimit : 0;
    this.#burst = Math.max(rateBurst, 1);
    this.#freeSlots = concurrency;
  }

  /** Waits for one of the few slots that indexing shares. */
  async slot(signal: AbortSignal): Promise<Disposable> {
    signal.throwIfAborted();
    if (this.#freeSlots > 0) this.#freeSlots--;
    else {
      const { promise, resolve, reject } = Promise.withResolvers<void>();
      const leave = () => {
        const place = this.#waiting.indexOf(resolve);
        if (place >= 0) this.#waiting.splice(place, 1);
        reject(signal.reason);
      };
      this.#waiting.push(resolve);
      signal.addEventListener("abort", leave);
      await promise.finally(() => signal.removeEventListener("abort", leave));
    }
    return {
      [Symbol.dispose]: () => {
        const next = this.#waiting.shift();
        if (next) next();
        else this.#freeSlots++;
      },
    };
  }

  /** Waits until the rate limit and any pause allow a request, and counts it. */
  async turn(signal: AbortSignal): Promise<void> {
    for (;;) {
      const allowedAt = this.#fullAt - (this.#burst - 1) * this.#interval;
      const wait = Math.max(allowedAt, this.#pausedUntil) - performance.now();
      if (wait <= 0) return this.count();
      await sleep(Math.ceil(wait), undefined, { signal });
    }
  }

  /** Counts a request that did not wait its turn. */
  count(): void {
    this.#fullAt = Math.max(this.#fullAt, performance.now()) + this.#interval;
  }

  /** Holds back every request that waits its turn. */
  pause(milliseconds: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + milliseconds);
  }
}
