import { z } from "zod";
import { ANSWER_VERSION } from "../answer.ts";
import { operation } from "../operation.ts";
import { QUERY_ENGINES, QUERY_OPS, type QueryAnswer } from "./types.ts";

/** The longest target, in characters. */
const MAX_TARGET = 20_000;

export default operation({
  summary: "Ask one question of the best engine at hand; it never fails",
  access: "read",
  flat: true,
  input: z.object({
    op: z.enum(QUERY_OPS).describe("The question"),
    target: z.string().trim().max(MAX_TARGET).default("").describe(
      "A name, path, revision or words; for chain also 'FROM -> TO'",
    ),
    engine: z.enum(QUERY_ENGINES).optional().describe("Who answers; both is graph and lsp"),
  }),
  positionals: ["op", "target"],
  examples: ["--op callers --target Store.save", "symbol parseConfig --engine lsp", "overview"],
  run: (_call, { op, target, engine = "auto" }): Promise<QueryAnswer> =>
    Promise.resolve({
      version: ANSWER_VERSION,
      ok: true,
      op,
      target,
      engine,
      cached: false,
      result: null,
      reason: "engine-unavailable",
      warnings: [],
    }),
  render: ({ result, reason }) => result ?? `No answer (${reason}).`,
});
