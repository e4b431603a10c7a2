import { hasInlineTests, testsOwnFolder } from "../../../grammars/conventions.ts";
import { testCommands } from "../../../grammars/test_runners.ts";
import { roleOfFile } from "../../search/corpus.ts";
import { pathFilter } from "../../search/path_filter.ts";
import { linesOf } from "../../search/texts.ts";
import type { FileEntry } from "../../store/files.ts";
import { fileOf, type NodeId, nodeId } from "../../store/ids.ts";
import { countNamed } from "../../store/query_symbols.ts";
import type { StoredSymbol } from "../../store/symbols.ts";
import type { Reference } from "../types.ts";
import type { Subject } from "./lookup.ts";
import { isCallable, nodesOf, siblingsOf, withMembers } from "./outline.ts";
import { filesSpelling, wholeWord } from "./spelling.ts";
import { isTestCode, isTestFile, moduleName, testFiles, testsNamedAfter } from "./test_code.ts";
import { describeReach, reachOf } from "./test_paths.ts";
import type { CoveringTest } from "./types.ts";
import { MAX_MATCHES, mentionsOfKey } from "./uses.ts";
import { byText, folderOf, type View } from "./view.ts";

/** What each sign is worth. A test that calls the subject itself gets 0.6. */
const WORTH = {
  own: 10,
  area: 1,
  named: 0.25,
  spells: 0.2,
  breadth: 0.2,
  string: 0.03,
  imports: 0.02,
  folder: 0.004,
  hop: 0.002,
};

/** A sign that points at a file says this much more of the whole file than of one symbol in it. */
const WHOLE_FILE = 4;
const MAX_THOROUGH = 10,
  MAX_SEEDS = 5_000,
  MAX_FILES = 200,
  MAX_READ = 60,
  MAX_HOP_FILES = 100,
  MAX_NAMES = 3;

type Note = (test: FileEntry, worth: number, reason: string) => void;

/** Where the environment variable or the config keys of a subject are read. */
export function readsOf(view: View, { symbols, envReads }: Subject): Reference[] {
  const keys = symbols.slice(0, MAX_MATCHES).filter(({ kind }) => kind === "key");
  return [...envReads, ...keys.flatMap((key) => mentionsOfKey(view, key))];
}

/** The nodes that change with a subject. A key or a variable stands for the code that reads it. */
export function seedsOf(
  view: View,
  subject: Subject,
): { seeds: NodeId[]; whole: boolean } {
  const { symbols, files, touchedFiles } = subject;
  const seeds = new Set(readsOf(view, subject).map(({ from }) => from));
  const homes = new Set(symbols.map(({ path }) => path));
  for (const { id, path } of touchedFiles ?? []) if (!homes.has(path)) seeds.add(nodeId(id));
  for (const symbol of symbols.slice(0, MAX_SEEDS)) {
    for (
      const { id } of touchedFiles && !isCallable(symbol) ? [symbol] : withMembers(view, symbol)
    ) seeds.add(id);
  }
  for (const file of files) {
    if (seeds.size > MAX_SEEDS) break;
    for (const node of nodesOf(view, file)) seeds.add(node);
  }
  return {
    seeds: [...seeds].slice(0, MAX_SEEDS),
    whole: seeds.size <= MAX_SEEDS && symbols.length <= MAX_SEEDS,
  };
}

/** The first test files that hold all these words, and whose text matches. */
function testsSpelling(view: View, words: string[], pattern: RegExp): FileEntry[] {
  if (testFiles(view.store).length === 0) return [];
  const sets = words.flatMap((word) => filesSpelling(view, word) ?? []);
  if (sets.length === 0) return [];
  return testFiles(view.store).filter(({ id }) => sets.every((set) => set.has(id))).slice(
    0,
    MAX_READ,
  )
    .filter((test) => pattern.test(linesOf(view.snapshot, test)?.text ?? ""));
}

function noteFileSigns(view: View, file: FileEntry, note: Note, thorough: boolean): void {
  const { store, graph, snapshot: { config } } = view,
    base = file.path.slice(folderOf(file.path).length);
  for (const { name, source, tests } of config.settings.test_areas) {
    if (!pathFilter(source, config.root)(file.path) || tests.length === 0) continue;
    const isIn = pathFilter(tests, config.root);
    const all = [...view.snapshot.files.byId.values()].filter(({ path, skipped }) =>
      !skipped && isIn(path)
    );
    for (const test of all.some(isTestFile) ? all.filter(isTestFile) : all) {
      note(test, WORTH.area, `in the test area ${name}`);
    }
  }
  for (const test of testsNamedAfter(store, file)) note(test, WORTH.named, `named after ${base}`);
  const importers = graph.importers(file.id).map((id) => view.file(id));
  for (const test of importers.filter(isTestFile)) note(test, WORTH.imports, `imports ${base}`);
  if (testsOwnFolder(file.language)) {
    for (const test of siblingsOf(view, file).filter(isTestFile)) {
      note(test, WORTH.folder, "in the same package");
    }
  }
  if (!thorough) return;
  for (const between of importers.filter((file) => !isTestFile(file)).slice(0, MAX_HOP_FILES)) {
    for (const id of graph.importers(between.id)) {
      if (isTestFile(view.file(id))) {
        note(view.file(id), WORTH.hop, `imports ${between.path}, which imports ${base}`);
      }
    }
  }
  const name = moduleName(file.path),
    parts = folderOf(file.path).split("/").filter((part) => part && part !== "src");
  const module = [...parts.at(-1) === name ? parts.slice(0, -1) : parts, name].slice(-2);
  const spellings = [
    ...name === base.replace(/\.\w+$/, "") ? [wholeWord(base)] : [],
    module.length > 1 ? module.map(wholeWord).join("[./]") : `(?<=["'])${wholeWord(name)}(?=[."'])`,
  ];
  const inString = new RegExp(
    `^(?!.*\\b(?:import|from|require)\\b).*["'\`][^"'\`\\s]{0,200}(?:${spellings.join("|")})`,
    "m",
  );
  for (const test of testsSpelling(view, [name], inString)) {
    note(test, WORTH.string, `names ${base} in a string`);
  }
}

/** The best path decides, but many faint ones add up: one of them probably does run the subject. */
function worthOfPaths(top: number, sum: number): number {
  return top * (1 + Math.log(sum / top) / 4) + WORTH.breadth * sum / (sum + 0.5);
}

/** The name of the outermost function around a node, if that is a test rather than a helper. */
function testAround(view: View, node: NodeId): string | undefined {
  let test: StoredSymbol | undefined;
  for (let symbol = view.symbol(node); symbol; symbol = view.parentOf(symbol)) {
    if (isCallable(symbol)) test = symbol;
  }
  return test && /test|example|spec/i.test(test.qualifiedName) ? test.qualifiedName : undefined;
}

/** The test files that probably cover a subject, or the nodes in `also`, the likeliest first. */
export function testsOf(
  view: View,
  subject: Subject,
  also: NodeId[] = [],
): { tests: CoveringTest[]; whole: boolean } {
  const signs = new Map<FileEntry, Map<number, { worth: number; reason: string }>>();
  const note = (test: FileEntry, worth: number, reason: string, sign = worth): void => {
    const own = signs.get(test) ?? signs.set(test, new Map()).get(test)!;
    if (!own.has(sign)) own.set(sign, { worth, reason });
  };
  const { seeds, whole: allSeeds } = seedsOf(view, subject),
    { reached, whole } = reachOf(view, [...new Set([...seeds, ...also])]);
  const homes = [
    ...new Set([
      ...subject.files,
      ...subject.touchedFiles ?? [],
      ...seeds.map((seed) => view.fileAround(seed)),
    ]),
  ];
  for (const file of homes.filter(isTestFile)) note(file, WORTH.own, "is itself a test");
  const whollyAsked = new Set(subject.files);
  homes.filter((file) => !isTestFile(file)).slice(0, MAX_FILES).forEach((file, i) => {
    const share = whollyAsked.has(file) ? WHOLE_FILE : 1;
    noteFileSigns(
      view,
      file,
      (test, worth, reason) => note(test, share * worth, reason, worth),
      i < MAX_THOROUGH,
    );
  });
  for (const { id, name } of subject.symbols.slice(0, 5)) {
    for (const test of testsNamedAfter(view.store, view.fileAround(id), name)) {
      note(test, WORTH.named, `named after ${name}`);
    }
    if (countNamed(view.store, name) > 2) continue;
    for (const test of testsSpelling(view, [name], new RegExp(wholeWord(name)))) {
      note(test, WORTH.spells, `mentions ${name}`);
    }
  }

  const names = new Map<FileEntry, string[]>();
  for (const [id, all] of Map.groupBy(reached.keys(), fileOf)) {
    const file = view.file(id),
      inline = hasInlineTests(file.language) && roleOfFile(file) !== "test";
    const nodes = inline
      ? all.filter((node) => isTestCode(view, node))
      : isTestFile(file)
      ? all
      : [];
    const weightOf = (node: NodeId): number => reached.get(node)!.weight;
    nodes.sort((a, b) => weightOf(b) - weightOf(a) || a - b);
    if (nodes.length === 0) continue;
    const top = weightOf(nodes[0]), sum = nodes.reduce((sum, node) => sum + weightOf(node), 0);
    const reason = top === 1 && inline
      ? "holds its own tests"
      : describeReach(view, reached, nodes[0]);
    if (top < 1 || inline || also.includes(nodes[0])) {
      note(file, worthOfPaths(top, sum), reason, -1);
    }
    const callers = nodes.slice(0, 4 * MAX_NAMES).flatMap((node) => testAround(view, node) ?? []);
    names.set(file, [...new Set(callers)].slice(0, MAX_NAMES));
  }

  const tests = [...signs].map(([file, own]) => {
    const all = [...own].filter(([sign]) =>
      sign !== WORTH.spells || !own.get(-1)?.reason.startsWith("uses")
    )
      .map(([, sign]) => sign).sort((a, b) => b.worth - a.worth);
    const reason = all.filter(({ worth }, i) => i === 0 || i === 1 && worth > WORTH.imports).map((
      { reason },
    ) => reason).join("; ");
    const score = [...own.values()].reduce((sum, { worth }) => sum + worth, 0);
    return { score, test: { path: file.path, reason, names: names.get(file) ?? [] } };
  }).sort((a, b) => b.score - a.score || byText(a.test.path, b.test.path));
  return {
    tests: tests.map(({ test }) => test),
    whole: whole && allSeeds && homes.length <= MAX_FILES,
  };
}

/** The shell commands that run these tests, where their runner is known. */
export function commandsFor({ snapshot }: View, tests: CoveringTest[]): string[] {
  const { byPath } = snapshot.files;
  return testCommands(
    tests.map(({ path }) => byPath.get(path)!),
    (path) => byPath.has(path) ? linesOf(snapshot, byPath.get(path)!)?.text ?? "" : undefined,
  );
}
