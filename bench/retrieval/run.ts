/**
 * Scores the public `search`, with its defaults, on topic queries, commit subjects and the right
 * lines. docs/search.md has the method and the commands.
 * @module
 */
import { openProject } from "../../mod.ts";
import { renderHits } from "../../src/operations/search_render.ts";
import { MARKDOWN } from "../../src/render/style.ts";
import { CHUNK_WEIGHTS, FILE_WEIGHTS } from "../../src/search/weights.ts";
import type { Fold } from "./fit.ts";
import { readOptions } from "./options.ts";
import { type Outcome, report } from "./report.ts";
import { collapse } from "./score.ts";
import { sembleHits } from "./semble.ts";
import { type Place, type QuerySet, scored } from "./sets.ts";

async function outcomesOf(set: QuerySet, python: string | undefined): Promise<Outcome[]> {
  const model = Deno.env.get("DOWSE_MODEL") ?? "minishlab/potion-code-16M-v2";
  const peer = python ? await sembleHits(set, python, model) : [];
  const fromTop = (hits: Place[]): Place[] =>
    hits.map((hit) => ({ ...hit, path: set.prefix + hit.path }));
  await using project = await openProject({
    projectRoot: set.folder,
    storePath: set.store,
    onWarning: (message) => console.error(`${set.corpus.name}: ${message}`),
  });
  const outcomes: Outcome[] = [];
  for (const [i, labelled] of set.queries.entries()) {
    const page = await project.search({ query: labelled.query });
    const bare = await project.search({ query: labelled.query, metadataOnly: true });
    outcomes.push({
      ...labelled,
      corpus: set.corpus,
      characters: [page, bare].map((shown) => renderHits(shown, MARKDOWN).length),
      hits: {
        dowse: fromTop(page.hits),
        ...python && {
          semble: fromTop(peer[i].ten),
          "semble, collapsed": fromTop(collapse(peer[i].fifty)),
        },
      },
    });
  }
  return outcomes;
}

const { sets, work, python, heldOut } = await readOptions(), outcomes: Outcome[] = [];
const folds: Fold[] = heldOut ? JSON.parse(Deno.readTextFileSync(`${work}/folds.json`)) : [];
for (const set of sets) {
  const fold = folds.find(({ heldOut }) => heldOut.includes(set.corpus.name));
  Object.assign(FILE_WEIGHTS, fold?.file);
  Object.assign(CHUNK_WEIGHTS, fold?.chunk);
  outcomes.push(...await outcomesOf(scored(set), python));
}
console.log(report(outcomes));
