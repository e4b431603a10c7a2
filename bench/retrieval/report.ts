import { MARKDOWN } from "../../src/render/style.ts";
import { meanByRepository, ndcg, rankOfLines, sum } from "./score.ts";
import type { Corpus, Labelled, Place } from "./sets.ts";

/** What each tool answered to a query. */
export interface Outcome extends Labelled {
  corpus: Corpus;
  hits: Record<string, Place[]>;
  /** The length of our answer as Markdown: whole, and as metadata only. */
  characters: number[];
}

type Measure = (hits: Place[], outcome: Outcome) => number;

const files: Measure = (hits, { targets }) => ndcg(hits, targets);
const linesWithin = (depth: number): Measure => (hits, { functions }) =>
  Number(rankOfLines(hits, functions!) <= depth);

function mean(outcomes: Outcome[], value: (outcome: Outcome) => number): string {
  return meanByRepository(outcomes.map((o) => ({ repository: o.corpus.name, value: value(o) })))
    .toFixed(3);
}

/** The benchmark's tables, as Markdown. */
export function report(outcomes: Outcome[]): string {
  const tools = Object.keys(outcomes[0].hits);
  const figures = (own: Outcome[], measure: Measure): string[] =>
    tools.map((tool) => mean(own, (outcome) => measure(outcome.hits[tool], outcome)));
  const row = (
    title: string,
    own: Outcome[],
    measure: Measure,
  ) => [title, own.length, ...figures(own, measure)];
  const topics = outcomes.filter(({ category }) => category !== "commit");
  const commits = outcomes.filter(({ category }) => category === "commit");
  const changed = commits.filter(({ functions }) => functions!.length > 0);

  const bySet = MARKDOWN.table([
    ["Set", "Queries", ...tools],
    row("Topics, NDCG@10", topics, files),
    ...[...Map.groupBy(topics, ({ category }) => category)].sort()
      .map(([category, own]) => row(`of which ${category}`, own, files)),
    row("Commit subjects, NDCG@10", commits, files),
    ...[1, 3, 10].map((depth) =>
      row(`Right lines in the first ${depth}`, changed, linesWithin(depth))
    ),
  ]);
  const byLanguage = MARKDOWN.table([
    ["Language", "Topics: semble, published", ...tools, ...tools.map((tool) => `Commits: ${tool}`)],
    ...[...Map.groupBy(topics, ({ corpus }) => corpus.language)].map(([language, own]) => [
      language,
      mean(own, ({ corpus }) => corpus.sembleNdcg10),
      ...figures(own, files),
      ...figures(commits.filter(({ corpus }) => corpus.language === language), files),
    ]),
  ]);
  const tokens = ["A default answer", "Metadata only"].map((title, i) => {
    const sizes = outcomes.map(({ characters }) => characters[i] / 4).sort((a, b) => a - b);
    const high = sizes[Math.floor(sizes.length * 0.95)];
    return [title, Math.round(sum(sizes) / sizes.length), Math.round(high)];
  });
  return [bySet, byLanguage, MARKDOWN.table([["Tokens", "Mean", "95th percentile"], ...tokens])]
    .join("\n\n");
}
