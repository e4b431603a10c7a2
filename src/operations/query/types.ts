/**
 * Every question that `query` takes.
 * @internal
 */
export const QUERY_OPS = [
  "search",
  "symbol",
  "callers",
  "callees",
  "impact",
  "chain",
  "pattern",
  "overview",
  "context",
  "where",
  "tests",
  "changed",
  "dead",
  "status",
  "doctor",
] as const;

/** A question that `query` takes. */
export type QueryOp = typeof QUERY_OPS[number];

/**
 * Every choice of engine.
 * @internal
 */
export const QUERY_ENGINES = ["auto", "graph", "lsp", "semantic", "both", "all"] as const;

/** One engine, `both` for the graph and a language server, `all`, or `auto` to leave it open. */
export type QueryEngine = typeof QUERY_ENGINES[number];

/** Why there is no result: the engines found nothing, or none of them could be asked. */
export type QueryReason = "no-result" | "engine-unavailable";

/** The flags of `query`. */
export interface QueryInput {
  /** The question. */
  op: QueryOp;
  /** Words, a name, a path or a revision. `status`, `doctor`, `overview` and `dead` need none. */
  target?: string;
  /** Default: the `backend` setting. */
  engine?: QueryEngine;
  /** The most entries, where the answer is a list. Default: that of the question's command. */
  limit?: number;
}

/** What `query` answers, the same on the command line, in the library and over HTTP. */
export interface QueryAnswer {
  /** The version of this shape. */
  version: number;
  /** Always true. */
  ok: true;
  /** The question. */
  op: QueryOp;
  /** What it was about; empty if nothing. */
  target: string;
  /** The engines that answered. With no result, the one that was asked for. */
  engine: QueryEngine;
  /** Whether the result was kept from an earlier call. It is as fresh either way. */
  cached: boolean;
  /** Markdown, or null with a `reason`. */
  result: string | null;
  /** Why `result` is null. */
  reason?: QueryReason;
  /** What the answer lacks, and why. */
  warnings: string[];
  /** Set when the index was not whole yet. */
  partial?: true;
}
