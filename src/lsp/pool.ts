import { endsWithin } from "../call.ts";
import type { Config } from "../config/settings.ts";
import { DowseError, messageOf } from "../errors.ts";
import { swallowed } from "../log.ts";
import type { Choice } from "./choice.ts";
import type { Session } from "./session.ts";
import type { Sources } from "./sources.ts";

/** How long a caller waits, in milliseconds. Agents' clients give a call about a minute. */
const PATIENCE = { quick: 2_000, patient: 45_000 };
/** A server that takes longer over one question is taken to hang, and is stopped. */
const HUNG_MS = 5 * 60_000;
const IDLE_MS = 15 * 60_000;
/** After a failure, quick questions leave the server alone for this long. */
const BACK_OFF_MS = 60_000;
const MAX_WAITING = 16;

/** A piece of work for a server. */
export interface Job<Result> {
  config: Config;
  choice: Choice;
  sources: Sources;
  /** A quick job is not kept waiting by a cold server, though it warms it for the next. */
  haste: keyof typeof PATIENCE;
  run(session: Session): Promise<Result>;
}

interface Slot {
  session?: Session;
  /** Whether the session has finished a job. */
  warm: boolean;
  tail: Promise<unknown>;
  waiting: number;
  failure?: { at: number; message: string };
  idle?: ReturnType<typeof setTimeout>;
}

function unavailable(message: string): DowseError {
  return new DowseError("server-unavailable", message);
}

/** A project's running servers: each starts on demand and takes one job at a time. */
export class Pool implements AsyncDisposable {
  readonly #slots = new Map<string, Slot>();
  #closed = false;
  /** Whether a server that is started now is likely to be asked again. */
  #lasting: boolean;

  constructor(lasting: boolean) {
    this.#lasting = lasting;
  }

  /** Runs a job, or throws why the server did not finish it in time. */
  async run<Result>(job: Job<Result>): Promise<Result> {
    const { name } = job.choice, slot = this.#slotOf(job.choice);
    if (job.haste === "quick" && !(slot.warm && slot.session?.canFollow(job.sources))) {
      if (slot.failure && performance.now() - slot.failure.at < BACK_OFF_MS) {
        throw unavailable(slot.failure.message);
      }
      const starts = this.#lasting;
      // A process that asks twice is no one-shot command.
      this.#lasting = true;
      if (starts && slot.waiting === 0) this.#queue(slot, job);
      throw unavailable(
        `${name} is ${starts ? "loading" : "not running"}; engine lsp waits for it`,
      );
    }
    if (slot.waiting >= MAX_WAITING) throw unavailable(`${name} is busy`);
    const work = this.#queue(slot, job);
    if (await endsWithin(work, PATIENCE[job.haste])) return await work;
    throw unavailable(`${name} has not answered within ${PATIENCE[job.haste] / 1000} s`);
  }

  /** Whether the server is running now. */
  isRunning(choice: Choice): boolean {
    return !!this.#slotOf(choice).session;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#slots.values()].map(async (slot) => {
      clearTimeout(slot.idle);
      await this.#stop(slot);
      await slot.tail;
    }));
  }

  #slotOf({ command, options, profile }: Choice): Slot {
    const key = JSON.stringify([command, options, profile.languages]);
    let slot = this.#slots.get(key);
    if (!slot) this.#slots.set(key, slot = { warm: false, tail: Promise.resolve(), waiting: 0 });
    return slot;
  }

  #queue<Result>(slot: Slot, job: Job<Result>): Promise<Result> {
    clearTimeout(slot.idle);
    slot.waiting++;
    const work = slot.tail.then(async () => {
      const hung = setTimeout(() => this.#stop(slot), HUNG_MS);
      try {
        return await this.#perform(slot, job);
      } finally {
        clearTimeout(hung);
        if (--slot.waiting === 0 && !this.#closed) {
          slot.idle = setTimeout(() => slot.tail = this.#stop(slot), IDLE_MS);
          Deno.unrefTimer(slot.idle);
        }
      }
    });
    slot.tail = work.catch((error) => swallowed(`asking ${job.choice.name}`, error));
    return work;
  }

  async #perform<Result>(slot: Slot, job: Job<Result>): Promise<Result> {
    const { Session } = await import("./session.ts");
    if (!slot.session?.canFollow(job.sources)) await this.#stop(slot);
    if (this.#closed) throw unavailable("the project was closed");
    let prepared = false;
    try {
      const session = slot.session ??= new Session(job.config, job.choice, job.sources);
      await session.started;
      await session.follow(job.sources);
      prepared = true;
      const result = await job.run(session);
      slot.warm = slot.session === session;
      slot.failure = undefined;
      return result;
    } catch (error) {
      slot.failure = { at: performance.now(), message: messageOf(error) };
      if (!prepared) await this.#stop(slot);
      throw error;
    }
  }

  async #stop(slot: Slot): Promise<void> {
    const { session } = slot;
    slot.warm = false;
    await session?.stop();
    if (slot.session === session) slot.session = undefined;
  }
}

/** For `workspace.resource`. */
export function newPool({ serving }: { serving?: unknown }): Pool {
  return new Pool(!!serving);
}
