import { fileOf, type NodeId } from "../../store/ids.ts";
import { countNamed } from "../../store/query_symbols.ts";
import { type StoredSymbol, symbolsNamed } from "../../store/symbols.ts";
import { CALL_KINDS, type Reference, type ReferenceKind } from "../types.ts";
import type { Hop } from "./chain.ts";
import type { Subject } from "./lookup.ts";
import { isCallable } from "./outline.ts";
import { isTestCode } from "./test_code.ts";
import { commandsFor, readsOf, seedsOf, testsOf } from "./tests.ts";
import type { CallSite, CodeSymbol, CoveringTest, Listed } from "./types.ts";
import { MAX_MATCHES, namesakesOf } from "./uses.ts";
import { described, listed, mapListed, roleRank, type View } from "./view.ts";
import { leadingTo, walk } from "./walk.ts";

/** What a change may break. */
export interface Impact {
  /** One use by each symbol that depends on it, by depth. Past the limit, tests go first. */
  callers: Hop[];
  /** How many depend on it at each depth from 1, listed or not. */
  callersByDepth: number[];
  /** `depth` if more depend on it beyond that, `size` if there were too many to count. */
  stoppedBy?: "depth" | "size";
  /** For an environment variable or a config key: its reads. Depths count from these. */
  readers: Listed<CallSite>;
  /** Uses of its name whose target is not known. They are not followed. */
  nameOnly: Listed<CallSite>;
  /** The methods that override it, or the types that extend it. */
  implementations: Listed<CodeSymbol>;
  /** What it calls in the project. */
  callees: Listed<CodeSymbol>;
  /** The files of all that depend on it, the nearest first. */
  files: Listed<string>;
  /** The likeliest first. */
  tests: CoveringTest[];
  /** Further test files, which the commands do not run. */
  omittedTests: number;
  /** Shell commands that run `tests`, from the root. */
  testCommands: string[];
  /** The environment variables that it reads. */
  env: Listed<string>;
  /** The keys of config files that it names. */
  configKeys: Listed<string>;
}

const FOLLOWED: ReferenceKind[] = [...CALL_KINDS, "value", "extends"];
const DIRECT: ReferenceKind[] = [...FOLLOWED, "type", "import"];
const MAX_KEYS = 200;

/** The environment variables that these references read, and the config keys that they name. */
export function settingsRead(
  view: View,
  references: Reference[],
): { env: string[]; configKeys: string[] } {
  const names = (
    kind: ReferenceKind,
  ): string[] => [
    ...new Set(references.filter((use) => use.kind === kind).map(({ name }) => name)),
  ];
  const configKeys = names("key").slice(0, MAX_KEYS).flatMap((name) => {
    const key = symbolsNamed(view.store, name.slice(name.lastIndexOf(".") + 1)).find((symbol) =>
      symbol.kind === "key" && `.${symbol.qualifiedName}`.endsWith(`.${name}`) &&
      roleRank(view.fileAround(symbol.id)) === 0
    );
    return key ? [`${name} (${key.path}:${key.startLine})`] : [];
  });
  return { env: names("env"), configKeys };
}

/** Follows the known uses of a subject. `gone` are the names of symbols that were removed. */
export function impactOf(
  view: View,
  subject: Subject,
  { depth, limit, gone = [] }: { depth: number; limit: number; gone?: string[] },
): Impact {
  const { graph } = view,
    { seeds, whole } = seedsOf(view, subject),
    own = new Set(seeds),
    few = Math.max(10, limit >> 2);
  const walked = walk(
    seeds,
    "from",
    depth,
    (node, depth) => leadingTo(view, node, depth === 1 ? DIRECT : FOLLOWED),
  );
  const all = [...walked.steps].filter(([, step]) => step.depth > 0)
    .map(([node, { depth, ways }]) => ({ node, depth, use: ways[0].reference }));
  // An import says nothing new of a file whose code also uses the subject.
  const using = new Set(
    all.filter(({ use, depth }) => depth === 1 && use.kind !== "import").map(({ node }) =>
      fileOf(node)
    ),
  );
  const found = all.filter(({ node, use }) => use.kind !== "import" || !using.has(fileOf(node)))
    .sort((a, b) => a.depth - b.depth || view.compare(a.node, b.node));
  const source = found.values().filter(({ node }) => !isTestCode(view, node)).take(limit).toArray();
  const kept = new Set([...new Set([...source, ...found.slice(0, 2 * limit)])].slice(0, limit));

  const symbols = seeds.slice(0, MAX_MATCHES).flatMap((seed) => view.symbol(seed) ?? []);
  const callable = symbols.filter((symbol) =>
    isCallable(symbol) || subject.symbols.some(({ id }) => id === symbol.id)
  );
  const guesses = [
    ...gone.slice(0, MAX_MATCHES).map((name) => graph.nameOnly(name, { limit: few })),
    namesakesOf(view, callable, { limit: few }),
  ];
  const nameOnly = guesses.flatMap(({ references }) => references).slice(0, few);
  const made = seeds.flatMap((seed) =>
    graph.referencesFrom(seed, { kinds: [...CALL_KINDS, "env", "key"], dispatch: false })
  );
  const others = (nodes: (NodeId | undefined)[]): Listed<CodeSymbol> =>
    mapListed(
      listed([...new Set(nodes)].filter((node) => node !== undefined && !own.has(node)), few),
      (node) => described(view.symbol(node) as StoredSymbol),
    );
  const broken = gone.slice(0, MAX_MATCHES).filter((name) => countNamed(view.store, name) === 0)
    .flatMap((name) =>
      graph.nameOnly(name, { limit: MAX_MATCHES }).references.map(({ from }) => from)
    );
  const { tests } = testsOf(view, subject, broken), { env, configKeys } = settingsRead(view, made);
  return {
    callers: found.filter((each) => kept.has(each)).map(({ use, depth }) => ({
      ...view.site(use),
      depth,
    })),
    callersByDepth: [...Map.groupBy(found, ({ depth }) => depth).values()].map(({ length }) =>
      length
    ),
    stoppedBy: whole ? walked.stoppedBy : "size",
    readers: mapListed(listed(readsOf(view, subject), limit), (read) => view.site(read)),
    nameOnly: {
      items: nameOnly.map((use) => view.site(use)),
      omitted: guesses.reduce((sum, { total }) => sum + total, 0) - nameOnly.length,
    },
    implementations: others(view.inOrder(symbols.flatMap(({ id }) => graph.implementations(id)))),
    callees: others(made.map(({ to }) => view.symbol(to)?.id)),
    files: listed([...new Set(found.map(({ node }) => view.fileAround(node).path))], limit),
    tests: tests.slice(0, few),
    omittedTests: Math.max(0, tests.length - few),
    testCommands: commandsFor(view, tests.slice(0, few)),
    env: listed(env, limit),
    configKeys: listed(configKeys, few),
  };
}
