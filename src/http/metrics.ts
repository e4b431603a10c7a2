import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { swallowed } from "../log.ts";
import { VERSION } from "../version.ts";
import type { Root } from "./roots.ts";

const BUCKETS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** A server's metrics. No label takes its value from a request. */
export interface Metrics {
  registry: Registry;
  record(route: string, status: number, seconds: number): void;
}

async function indexAge({ workspace }: Root): Promise<number | undefined> {
  if (!workspace.hasStore) return undefined;
  try {
    const at = await workspace.withStore({ warn() {} }, (store) => store.meta<number>("indexedAt"));
    return at && Math.max(0, (Date.now() - at) / 1000);
  } catch (error) {
    swallowed("reading the age of an index", error);
  }
}

/** Registers the metrics of one server. */
export function createMetrics(roots: Root[], inFlight: () => number): Metrics {
  const registry = new Registry(), registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const byRoot = (name: string, help: string, read: (root: Root) => unknown): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      labelNames: ["root"],
      async collect() {
        for (const root of roots) {
          const value = await read(root);
          if (value === undefined) this.remove(root.name);
          else this.labels(root.name).set(Number(value));
        }
      },
    });

  const requests = new Counter({
    name: "dowse_http_requests_total",
    help: "Requests answered.",
    labelNames: ["route", "status"],
    registers,
  });
  const durations = new Histogram({
    name: "dowse_http_request_duration_seconds",
    help: "Time taken to answer a request.",
    labelNames: ["route"],
    buckets: BUCKETS,
    registers,
  });
  gauge("dowse_http_requests_in_flight", "Operations being worked on.", inFlight);
  byRoot("dowse_index_age_seconds", "Time since the index last changed.", indexAge);
  byRoot("dowse_index_ready", "Whether the first index is whole.", ({ ready }) => ready);
  new Gauge({
    name: "dowse_build_info",
    help: "The versions of dowse and its runtime.",
    labelNames: ["version", "deno"],
    registers,
  }).labels(VERSION, Deno.version.deno).set(1);
  gauge("process_resident_memory_bytes", "Resident memory.", () => Deno.memoryUsage().rss);
  gauge("process_start_time_seconds", "When it started.", () => performance.timeOrigin / 1000);

  return {
    registry,
    record(route, status, seconds) {
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
  };
}
