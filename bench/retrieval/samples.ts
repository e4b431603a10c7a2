import { Snapshot } from "../../src/indexer/snapshot.ts";
import { Workspace } from "../../src/indexer/workspace.ts";
import { findOwners, gatherEvidence } from "../../src/search/evidence.ts";
import { inquire } from "../../src/search/inquiry.ts";
import { shortlist } from "../../src/search/shortlist.ts";
import { CHUNK_SIGNALS, FILE_SIGNALS } from "../../src/search/signals.ts";
import { indexedFiles } from "../../src/store/files.ts";
import type { Store } from "../../src/store/store.ts";
import { symbolsIn, symbolsNamed } from "../../src/store/symbols.ts";
import { roleOf } from "../../src/roles.ts";
import { splitIdentifier } from "../../src/terms/words.ts";
import { pointsAt, reaches } from "./score.ts";
import type { Labelled, QuerySet } from "./sets.ts";

/** One choice that the ranking makes: among a query's files, or among a file's chunks. */
export interface Sample {
  repository: string;
  set: "topics" | "commits" | "names" | "lines";
  /** The table of weights that makes it. */
  table: "prose" | "name" | "chunk";
  /** How many right answers there are, on the shortlist or not. */
  targets: number;
  /** The signals of each candidate, and whether it is right. */
  rows: number[][];
  right: boolean[];
}

const NAMES_A_REPOSITORY = 20;

/** Names that are defined once, from all over a repository, as spelled and as plain words. */
function nameQueries(store: Store): Labelled[] {
  const files = indexedFiles(store), step = Math.ceil(files.length / NAMES_A_REPOSITORY / 3);
  return files.filter((_, i) => i % step === 0).flatMap(({ id, path }, i) => {
    const unique = symbolsIn(store, id).filter(({ name, kind }) =>
      /^\w{4,}$/.test(name) && !/key|section|rule/.test(kind) &&
      symbolsNamed(store, name).length === 1
    );
    const query = unique[i % unique.length]?.name;
    return query ? [{ query, category: "name", targets: [{ path }] }] : [];
  }).slice(0, NAMES_A_REPOSITORY).flatMap((labelled) => {
    const words = splitIdentifier(labelled.query),
      isSource = roleOf(labelled.targets[0].path) === "source";
    return words.length > 1 && isSource
      ? [labelled, { ...labelled, query: words.join(" ") }]
      : [labelled];
  });
}

const round = (value: number): number => Math.round(value * 1000) / 1000;

/** The signals of every candidate of a set's queries. */
export async function samplesOf(set: QuerySet): Promise<Sample[]> {
  await using workspace = await Workspace.open({ projectRoot: set.folder, storePath: set.store });
  const reporter = { warn: console.error }, samples: Sample[] = [], repository = set.corpus.name;
  const names = await workspace.read(
    reporter,
    ({ store }) => set.kind === "commits" ? nameQueries(store) : [],
  );
  for (const labelled of [...set.queries, ...names]) {
    const { query, category, targets, functions = [] } = labelled;
    const { files, inquiry } = await workspace.withStore(reporter, async (store) => {
      const vector = await workspace.semantics.embedQuery(store, query, reporter);
      return store.read(() => {
        const inquiry = inquire(
          new Snapshot(workspace.config, store),
          { query, tests: true },
          vector,
        );
        return { inquiry, files: gatherEvidence(inquiry, shortlist(inquiry)) };
      });
    });
    samples.push({
      repository,
      set: category === "name" ? "names" : set.kind,
      table: inquiry.query.shape,
      targets: targets.length,
      rows: files.map((file) =>
        Object.values(FILE_SIGNALS).map((signal) => round(signal(file, inquiry)))
      ),
      right: files.map(({ file }) =>
        targets.some((t) => reaches({ path: set.prefix + file.path }, t))
      ),
    });
    for (const evidence of functions.length > 0 ? files : []) {
      const { file: { path }, finalists } = evidence;
      if (!functions.some((changed) => changed.path === path)) continue;
      findOwners(inquiry, evidence);
      const right = finalists.map(({ symbol, chunk }) =>
        functions.some((f) => pointsAt({ ...symbol ?? chunk, path }, f))
      );
      if (!right.includes(true) || !right.includes(false)) continue;
      const rows = finalists.map((chunk) =>
        Object.values(CHUNK_SIGNALS).map((signal) => round(signal(chunk, inquiry)))
      );
      const count = right.filter(Boolean).length;
      samples.push({ repository, set: "lines", table: "chunk", targets: count, rows, right });
    }
  }
  return samples;
}
