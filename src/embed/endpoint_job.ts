import { setTimeout as sleep } from "node:timers/promises";
import { log } from "../log.ts";
import { batches, type Input, shortened } from "./endpoint_batches.ts";
import type { EndpointConfig, Purpose } from "./endpoint_config.ts";
import { endpointError, failureError, judge } from "./endpoint_failure.ts";
import type { EndpointLink } from "./endpoint_link.ts";
import type { Pace } from "./endpoint_pace.ts";
import type { Failure, Outcome } from "./endpoint_request.ts";

/** What all calls to one endpoint share, including what they learn of it. */
export interface Connection {
  config: EndpointConfig;
  link: EndpointLink;
  pace: Pace;
  /** The width that was set, or else first seen. */
  width: number | undefined;
  /** The most texts that a request is believed to take. */
  maxInputs: number;
  /** How many requests have succeeded. */
  successes: number;
}

/** Told each finished request's vectors, with the positions of their texts. */
export type BatchListener = (indices: number[], vectors: Float32Array[]) => void | Promise<void>;

/** Someone is waiting on a query, and keyword search can answer without it. */
const PATIENCE = {
  query: { timeout: 5_000, retries: 1, longestWait: 1_000 },
  index: { timeout: Infinity, retries: Infinity, longestWait: 120_000 },
};
const HARMLESS: Input[] = [{ index: 0, text: "hello" }];

/** One call of `embed`: its texts, sent in as many requests as it takes. */
export class EmbedJob {
  readonly #connection: Connection;
  readonly #purpose: Purpose;
  readonly #cancelled: AbortSignal;
  readonly #onBatch: BatchListener | undefined;
  readonly #vectors: Float32Array[] = [];
  readonly #failure = new AbortController();
  /** Stops waits and new requests. Those in flight are paid for, so only `#cancelled` ends them. */
  readonly #stopped: AbortSignal;
  /** The refusal of a text that no shortening helped. The other texts still get their vectors. */
  #hopeless: Failure | undefined;

  /** Prepares a job that ends early when `signal` aborts. */
  constructor(
    connection: Connection,
    purpose: Purpose,
    signal: AbortSignal,
    onBatch?: BatchListener,
  ) {
    this.#connection = connection;
    this.#purpose = purpose;
    this.#cancelled = signal;
    this.#onBatch = onBatch;
    this.#stopped = AbortSignal.any([signal, this.#failure.signal]);
  }

  /** A vector for each text. On failure, it throws once the requests in flight are reported. */
  async run(texts: readonly string[]): Promise<Float32Array[]> {
    const { config, pace } = this.#connection;
    const queue = batches(texts, config);
    const lane = async () => {
      try {
        for (const batch of queue) {
          using _slot = this.#purpose === "index" ? await pace.slot(this.#stopped) : undefined;
          await this.#send(batch, 0);
        }
      } catch (error) {
        this.#failure.abort(error);
      }
    };
    await Promise.all(Array.from({ length: config.concurrency }, lane));
    this.#stopped.throwIfAborted();
    if (this.#hopeless) throw failureError(config, this.#hopeless);
    return this.#vectors;
  }

  /** Embeds a batch by whatever means. Returns whether every text was taken as it is. */
  async #send(batch: Input[], retries: number): Promise<boolean> {
    const connection = this.#connection;
    if (batch.length > connection.maxInputs) return await this.#sendHalves(batch, retries);
    const successes = connection.successes;
    const outcome = await this.#post(batch);
    if (Array.isArray(outcome)) {
      await this.#accept(batch, outcome);
      return true;
    }
    const verdict = judge(outcome);
    if (verdict === "passing" && await this.#waitToRetry(outcome, retries)) {
      // A slow server may manage half. Being throttled while other requests pass is no failure.
      if (outcome.problem === "timeout") return await this.#sendHalves(batch, retries + 1);
      const queueing = outcome.status === 429 && connection.successes > successes;
      return await this.#send(batch, queueing ? retries : retries + 1);
    }
    const suspect = verdict === "refused" || outcome.status === 500;
    if (verdict === "too-big" || (suspect && Array.isArray(await this.#post(HARMLESS)))) {
      return await this.#sendLess(batch, outcome, retries);
    }
    throw failureError(connection.config, outcome);
  }

  async #sendHalves(batch: Input[], retries: number): Promise<boolean> {
    const middle = Math.ceil(batch.length / 2);
    const first = await this.#send(batch.slice(0, middle), retries);
    return (middle === batch.length || await this.#send(batch.slice(middle), retries)) && first;
  }

  async #sendLess(batch: Input[], refusal: Failure, retries: number): Promise<boolean> {
    if (batch.length > 1) {
      const intact = await this.#sendHalves(batch, retries);
      // No text was at fault, so their number was. A server error is too weak a sign of that.
      if (intact && refusal.status !== 500) {
        const connection = this.#connection;
        connection.maxInputs = Math.min(connection.maxInputs, Math.ceil(batch.length / 2));
      }
      return intact;
    }
    const text = shortened(batch[0].text);
    if (text === undefined) {
      if (judge(refusal) === "too-big") throw failureError(this.#connection.config, refusal);
      this.#hopeless ??= refusal;
    } else {
      log("debug", "Shortening a text that the endpoint rejected", { characters: text.length });
      await this.#send([{ ...batch[0], text }], retries);
    }
    return false;
  }

  async #post(batch: Input[]): Promise<Outcome> {
    const { config, link, pace } = this.#connection;
    if (this.#purpose === "index") await pace.turn(this.#stopped);
    else pace.count();
    this.#stopped.throwIfAborted();
    const { fields, prefix } = config.requests[this.#purpose];
    const outcome = await link.post({
      url: config.url,
      apiKey: config.apiKey,
      body: { ...fields, input: batch.map(({ text }) => prefix + text) },
      timeout: Math.min(config.timeout, PATIENCE[this.#purpose].timeout),
    }, this.#cancelled);
    if (Array.isArray(outcome)) this.#connection.successes++;
    return outcome;
  }

  /** Waits before another try, or returns false if there is to be none. */
  async #waitToRetry(failure: Failure, retries: number): Promise<boolean> {
    const { config, pace } = this.#connection;
    const patience = PATIENCE[this.#purpose];
    if (retries >= Math.min(config.maxRetries, patience.retries)) return false;
    if (failure.problem === "timeout" && this.#purpose === "query") return false;
    const asked = failure.retryAfter ?? 0;
    if (asked > patience.longestWait) return false;
    const backOff = config.retryDelay * 2 ** retries * (1 + Math.random() / 4);
    const wait = Math.ceil(Math.max(asked, Math.min(backOff, patience.longestWait)));
    if (failure.status === 429 || asked > 0) pace.pause(wait);
    log("debug", "Trying the endpoint again", { wait, status: failure.status ?? failure.problem });
    await sleep(wait, undefined, { signal: this.#stopped });
    return true;
  }

  async #accept(batch: Input[], vectors: Float32Array[]): Promise<void> {
    const { config } = this.#connection;
    const width = this.#connection.width ?? vectors[0].length;
    const wrong = vectors.find((vector) => vector.length !== width);
    if (wrong) {
      const reason = `it gave a vector of ${wrong.length} dimensions, not ${width}`;
      throw endpointError(config, "endpoint-wrong-width", reason, {
        hint: config.dimensions
          ? `Remove embedding_dimensions, or set it to ${wrong.length}.`
          : "Check that the server keeps to one model.",
      });
    }
    this.#connection.width = width;
    const indices = batch.map(({ index }) => index);
    for (const [i, index] of indices.entries()) this.#vectors[index] = vectors[i];
    await this.#onBatch?.(indices, vectors);
  }
}
