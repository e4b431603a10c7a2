/**
 * Fits the weights of src/search/weights.ts, and prints them with an ablation of each signal.
 * Signals are kept in the work folder: delete its `*.signals.json` after changing one.
 * @module
 */
import { MARKDOWN } from "../../src/render/style.ts";
import { CHUNK_SIGNALS, FILE_SIGNALS } from "../../src/search/signals.ts";
import { CHUNK_WEIGHTS, FILE_WEIGHTS } from "../../src/search/weights.ts";
import { readOptions } from "./options.ts";
import { type Sample, samplesOf } from "./samples.ts";
import { meanByRepository, ndcg } from "./score.ts";
import { cached } from "./sets.ts";
import { fitSoftmax, scoresOf } from "./softmax.ts";

type Tables = Record<Sample["table"], number[]>;

/** Weights that were fitted without some repositories. */
export interface Fold {
  heldOut: string[];
  file: typeof FILE_WEIGHTS;
  chunk: typeof CHUNK_WEIGHTS;
}

const FOLDS = 5;
const FILE_NAMES = Object.keys(FILE_SIGNALS), CHUNK_NAMES = Object.keys(CHUNK_SIGNALS);

/**
 * Set by hand, since the labels cannot judge them: no answer is a test, a document or a quotation,
 * and every changed definition is a function.
 */
const BY_HAND = new Set(
  ["notSource", "askedFor", "verbatim", "path", "meaningAlone", "isTheName", "definition"],
);

/** A single word may be a topic too, but every labelled one is the name of a definition. */
const AS_FOR_PROSE = new Set(["meaning", "nearChunks"]);

/** There are more commits than topic queries, and the two sets are to count about alike. */
const IMPORTANCE = { topics: 1, commits: 0.2, names: 0.3, lines: 1 };

function fit(samples: Sample[], without = ""): Tables {
  function fitTable(
    table: Sample["table"],
    names: string[],
    now: number[],
    prior?: number[],
  ): number[] {
    const prefix = table === "chunk" ? "chunk " : "";
    const weights = names.map((name, i) =>
      prefix + name === without ? 0 : BY_HAND.has(name) ? now[i] : prior?.[i] ?? 0
    );
    const free = [...names.keys()].filter((i) =>
      !BY_HAND.has(names[i]) && prefix + names[i] !== without &&
      !(prior && AS_FOR_PROSE.has(names[i]))
    );
    const own = samples.filter((sample) => sample.table === table);
    return fitSoftmax(own, ({ set }) => IMPORTANCE[set], {
      weights,
      free,
      strength: prior ? 0.5 : 0.2,
    });
  }
  const column = (index: number): number[] =>
    Object.values(FILE_WEIGHTS).map((pair) => pair[index]);
  const prose = fitTable("prose", FILE_NAMES, column(0));
  return {
    prose,
    name: fitTable("name", FILE_NAMES, column(1), prose),
    chunk: fitTable("chunk", CHUNK_NAMES, Object.values(CHUNK_WEIGHTS)),
  };
}

function named({ prose, name, chunk }: Tables): Omit<Fold, "heldOut"> {
  const short = (weight: number): number => Math.round(weight * 10) / 10 + 0;
  return {
    file: Object.fromEntries(FILE_NAMES.map((key, i) => [key, [short(prose[i]), short(name[i])]])),
    chunk: Object.fromEntries(CHUNK_NAMES.map((key, i) => [key, short(chunk[i])])),
  } as Omit<Fold, "heldOut">;
}

function crossValidate(samples: Sample[], without?: string): { folds: Fold[]; figures: string[] } {
  const repositories = [...new Set(samples.map(({ repository }) => repository))];
  const results: { set: string; repository: string; value: number }[] = [];
  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const heldOut = repositories.filter((_, i) => i % FOLDS === fold);
    const tables = fit(samples.filter(({ repository }) => !heldOut.includes(repository)), without);
    for (const sample of samples.filter(({ repository }) => heldOut.includes(repository))) {
      const scores = scoresOf(sample, tables[sample.table]);
      const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
      const right = order.filter((row) => sample.right[row]);
      const targets = Array.from({ length: sample.targets }, (_, i) => ({ path: `${right[i]}` }));
      const value = ndcg(order.map((row) => ({ path: `${row}` })), targets);
      results.push({ set: sample.set, repository: sample.repository, value });
    }
    return { heldOut, ...named(tables) };
  });
  const figures = Object.keys(IMPORTANCE).map((set) =>
    meanByRepository(results.filter((result) => result.set === set)).toFixed(3)
  );
  return { folds, figures };
}

if (import.meta.main) {
  const { sets, work, ablate } = await readOptions(), samples: Sample[] = [];
  for (const set of sets) {
    samples.push(...await cached(set.store.replace(/db$/, "signals.json"), () => samplesOf(set)));
  }
  const { folds, figures } = crossValidate(samples);
  Deno.writeTextFileSync(`${work}/folds.json`, JSON.stringify(folds));
  console.log(named(fit(samples)));
  const signals = ablate ? [...FILE_NAMES, ...CHUNK_NAMES.map((name) => `chunk ${name}`)] : [];
  console.log(MARKDOWN.table([
    ["Without", ...Object.keys(IMPORTANCE)],
    ["nothing", ...figures],
    ...signals.map((signal) => [signal, ...crossValidate(samples, signal).figures]),
  ]));
}
