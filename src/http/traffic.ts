import { DowseError } from "../errors.ts";

/** Counts the requests being worked on, and turns new ones away when full or stopping. */
export class Traffic {
  inFlight = 0;
  draining = false;
  readonly #drained = Promise.withResolvers<void>();

  constructor(readonly most: number) {}

  /** Does one request's work, or throws at once. */
  async carry(work: () => Promise<void>): Promise<void> {
    if (this.draining || this.inFlight >= this.most) {
      const why = this.draining ? "is stopping" : `is working on ${this.most} requests already`;
      throw new DowseError("busy", `The server ${why}`, {
        hint: "Try again in a moment.",
        kind: "retry",
      });
    }
    this.inFlight++;
    try {
      await work();
    } finally {
      if (--this.inFlight === 0 && this.draining) this.#drained.resolve();
    }
  }

  /** Takes no more requests, and ends when the last one has. */
  async drain(): Promise<void> {
    this.draining = true;
    if (this.inFlight > 0) await this.#drained.promise;
  }
}
