import type { CallSite, CodeSymbol, Unknown } from "../../graph/queries/types.ts";
import { printable } from "../../render/printable.ts";
import type { SearchResult } from "../search.ts";
import type { Inquiry, Outcome, Reply } from "./inquiry.ts";
import { type Route, ROUTES } from "./routes.ts";
import type { QueryEngine, QueryOp } from "./types.ts";

/** The parts that many of the graph's results share. */
export interface GraphResult {
  unknown?: Unknown;
  symbols?: CodeSymbol[];
  references?: CallSite[];
  calls?: CallSite[];
}

const RELATED_HITS = 5;

function nothing(inquiry: Inquiry, engine: QueryEngine, hint?: string): Outcome {
  const reason = inquiry.broken ? "engine-unavailable" : "no-result";
  return { engine, result: null, reason, hint };
}

function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Search hits as Markdown, but for those that hold a place which `shown` has already. */
async function searched(inquiry: Inquiry, query: string, shown?: GraphResult) {
  const reply = await inquiry.attempt<SearchResult>("search", { query });
  if (!reply) return undefined;
  const places = [
    ...(shown?.symbols ?? []).map(({ path, startLine }) => ({ path, line: startLine })),
    ...shown?.references ?? shown?.calls ?? [],
  ];
  const hits = reply.result.hits.filter(({ path, startLine, endLine }) =>
    !places.some((place) => place.path === path && startLine <= place.line && place.line <= endLine)
  );
  const page = shown ? { hits: hits.slice(0, RELATED_HITS), truncated: false } : {};
  const result = { ...reply.result, ...page };
  const { memories = [] } = result as { memories?: unknown[] };
  return result.hits.length + memories.length > 0 ? reply.render(result) : undefined;
}

/** For a search, the graph has the symbols whose names match. */
async function search(inquiry: Inquiry, query: string, engine: QueryEngine): Promise<Outcome> {
  const named = ["graph", "both", "all"].includes(engine) && !/\s/.test(query)
    ? await inquiry.attempt<GraphResult>("find", { word: query })
    : undefined;
  const symbols = named && !named.result.unknown ? named.render(named.result) : undefined;
  if (symbols && engine !== "all") return { engine: "graph", result: symbols };
  const hits = await searched(inquiry, query, symbols ? named?.result : undefined);
  if (!symbols) return hits ? { engine: "semantic", result: hits } : nothing(inquiry, engine);
  return { engine: hits ? "all" : "graph", result: paragraphs(symbols, hits) };
}

/** The graph's reply, made exact by a language server where one is wanted and can be had. */
async function withServer(
  inquiry: Inquiry,
  { relation }: Route,
  target: string,
  engine: QueryEngine,
  { result }: Reply<GraphResult>,
): Promise<{ engine: QueryEngine; result: GraphResult; note?: string }> {
  const wanted = ["lsp", "both", "all"].includes(engine) ||
    engine === "auto" && relation === "references";
  if (relation && wanted && result.symbols?.length) {
    inquiry.consulted = true;
    const { refine } = await import("./refine.ts");
    return await refine(inquiry, { relation, target, engine }, result);
  }
  const note = engine === "lsp" || engine === "semantic"
    ? `From the graph: the ${engine} engine has no answer to this.`
    : undefined;
  return { engine: "graph", result, note };
}

/** Asks the engines that were chosen, and the next best where those cannot answer. */
export async function dispatch(
  inquiry: Inquiry,
  op: QueryOp,
  target: string,
  engine: QueryEngine,
): Promise<Outcome> {
  if (op === "search") return await search(inquiry, target, engine);
  const route = ROUTES[op], searchesFirst = engine === "semantic" && route.searchable;
  const found = searchesFirst && await searched(inquiry, target);
  if (found) return { engine, result: found };

  const input = route.input?.(target) ??
    (route.narrows && target ? { [route.narrows]: target } : {});
  const reply = await inquiry.attempt<GraphResult>(route.operation, input);
  if (!reply || reply.result.unknown) {
    const hint = reply?.render(reply.result);
    const falls = route.searchable && !searchesFirst && (!reply || engine === "all");
    const hits = falls && await searched(inquiry, target);
    if (!hits) return nothing(inquiry, engine, hint);
    const why = hint ?? "The graph could not answer.";
    return { engine: "semantic", result: paragraphs(`${why} From search:`, hits) };
  }
  const best = await withServer(inquiry, route, target, engine, reply);
  const related = engine === "all" && route.searchable &&
    await searched(inquiry, target, best.result);
  return {
    engine: related ? "all" : best.engine,
    result: paragraphs(
      reply.render(best.result),
      printable(best.note),
      related && `Also found by search:\n\n${related}`,
    ),
  };
}
