import { setTimeout as sleep } from "node:timers/promises";
import type { Channel } from "./channel.ts";
import type { Profile } from "./profile.ts";

/** How long a server of unknown habits must report no work to be taken as loaded. */
const QUIET_MS = 750;
const LOOK_MS = 20;
const ERROR = 1;

interface ProgressNote {
  token: string | number;
  value: { kind: string; title?: string; message?: string };
}

/** Follows what a server says of its own state. */
export class Readiness {
  readonly #working = new Set<string | number>();
  /** What it has said is wrong, by where it said so. */
  readonly #troubles = new Map<unknown, string>();
  #finishedAny = false;
  #quiescent = false;
  #stirredAt = performance.now();

  constructor(readonly channel: Channel, readonly ready: Profile["ready"]) {
    const { connection } = channel;
    connection.onUnhandledProgress(({ token, value }: ProgressNote) => {
      this.stir();
      if (value.kind === "end") {
        this.#working.delete(token), this.#troubles.delete(token), this.#finishedAny = true;
      } else if (/^error/i.test(value.title ?? "")) {
        // A lasting failure is shown as work that never ends.
        this.#troubles.set(token, value.message ?? value.title!);
      } else if (value.kind === "begin") this.#working.add(token);
    });
    connection.onNotification(
      "experimental/serverStatus",
      (status: { quiescent: boolean; health: string; message?: string }) => {
        this.#quiescent = status.quiescent;
        if (status.health === "ok") this.#troubles.delete(this);
        else this.#troubles.set(this, status.message ?? status.health);
      },
    );
    connection.onNotification("window/showMessage", (note: { type: number; message: string }) => {
      if (note.type === ERROR) this.#troubles.set(channel, note.message);
    });
  }

  /** The start of what the server says kept it from loading the whole project. */
  get trouble(): string | undefined {
    const [first] = this.#troubles.values();
    return first?.trim().split("\n")[0].slice(0, 200);
  }

  /** Notes that the server has been given something new to work on. */
  stir(): void {
    this.#stirredAt = performance.now();
  }

  /** Waits until the server's answers can be believed. */
  async loaded(): Promise<void> {
    while (!this.#isLoaded()) {
      this.channel.ended.throwIfAborted();
      await sleep(LOOK_MS);
    }
  }

  #isLoaded(): boolean {
    if (this.ready === "holds-answers") return true;
    if (this.ready === "status") return this.#quiescent;
    if (this.#working.size > 0) return false;
    if (this.ready === "progress") return this.#finishedAny;
    return performance.now() - this.#stirredAt > QUIET_MS;
  }
}
