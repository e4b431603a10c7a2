// Scores call edges against the truth that make_truth.ts wrote. The rules are in score.ts.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { codegraphEdges } from "./codegraph_calls.ts";
import { checkoutOf, type Corpus, selectCorpora, truthPath } from "./corpora.ts";
import { sample, TABLE_HEAD, tableRow } from "./report.ts";
import { type Score, score } from "./score.ts";
import type { Site, Truth } from "./site.ts";

const USAGE = `Usage: deno run -A bench/graph/run.ts CHECKOUTS TRUTH [NAME...]

  NAME         A repository or a language of corpora.json. By default, all.
  --held-out   Also score the held-out repositories, whose mistakes are never shown.
  --tool TOOL  Only dowse, or only codegraph (the program in $CODEGRAPH, else on the PATH).
  --misses N   Show N function calls and N method calls that the first tool missed.
  --wrong N    Show N of its wrong edges.
  --seed S     Draw another sample.`;

const { values: flags, positionals: [checkouts, truthDir, ...names] } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: {
    "held-out": { type: "boolean" },
    tool: { type: "string" },
    misses: { type: "string", default: "0" },
    wrong: { type: "string", default: "0" },
    seed: { type: "string", default: "0" },
  },
});

const SCORERS: Record<string, (corpus: Corpus, root: string, sites: Site[]) => Promise<Score>> = {
  async dowse(_corpus, root, sites) {
    const { dowseEdges } = await import("./dowse_calls.ts");
    return score(sites, await dowseEdges(root), "line");
  },
  async codegraph({ name, revision }, root, sites) {
    const cachePath = join(truthDir, `${name}.${revision.slice(0, 12)}.codegraph.json`);
    return score(sites, await codegraphEdges(root, cachePath), "startLine");
  },
};

function refuse(message: string): never {
  console.error(message);
  Deno.exit(2);
}

function samplesOf(name: string, root: string, { functions, methods, wrong }: Score): string[] {
  const kinds = [
    ["missed functions", functions.missed, flags.misses],
    ["missed methods", methods.missed, flags.misses],
    ["wrong edges", wrong, flags.wrong],
  ] as const;
  return kinds.filter(([, , size]) => Number(size) > 0).map(([title, mistakes, size]) =>
    sample(`${name}: ${title}`, mistakes, { root, size: Number(size), seed: flags.seed })
  );
}

const tools = Object.keys(SCORERS).filter((tool) => !flags.tool || tool === flags.tool);
if (!truthDir || tools.length === 0 || !/^\d+$/.test(flags.misses + flags.wrong)) refuse(USAGE);
const corpora = selectCorpora(names).filter((corpus) => flags["held-out"] || !corpus.heldOut);
if (corpora.length === 0) refuse(`${names.join(", ")}: held out, so scored only with --held-out`);

console.log(TABLE_HEAD);
const samples: string[] = [];
for (const corpus of corpora) {
  const root = await checkoutOf(corpus, checkouts);
  const truth: Truth = JSON.parse(await Deno.readTextFile(truthPath(corpus, truthDir)));
  if (truth.revision !== corpus.revision) {
    refuse(`The truth for ${corpus.name} is of another revision: run make_truth.ts again`);
  }
  for (const tool of tools) {
    const result = await SCORERS[tool](corpus, root, truth.sites);
    const label = corpus.heldOut ? `${corpus.name} (held out)` : corpus.name;
    console.log(tableRow([label, corpus.language, tool], result));
    if (tool === tools[0] && !corpus.heldOut) samples.push(...samplesOf(corpus.name, root, result));
  }
}
for (const text of samples) console.log(text);
