import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Mistake, Recall, Score } from "./score.ts";

/** The head of the Markdown table that {@linkcode tableRow} continues. */
export const TABLE_HEAD = [
  "| Repository | Language | Tool | Precision | Cross-file functions | Cross-file methods | Edges not judged |",
  "| --- | --- | --- | --: | --: | --: | --: |",
].join("\n");

/** One tool's score, after the cells that say whose it is. */
export function tableRow(labels: string[], score: Score): string {
  const recall = ({ found, missed }: Recall) => share(found, missed.length);
  const precision = share(score.right, score.wrong.length);
  const figures = [precision, recall(score.functions), recall(score.methods), score.unjudged];
  return `| ${[...labels, ...figures].join(" | ")} |`;
}

/** Rounded down, so that a target is never met by rounding. */
function share(good: number, bad: number): string {
  const total = good + bad;
  return total === 0 ? "none" : `${(Math.floor(1000 * good / total) / 10).toFixed(1)}% of ${total}`;
}

/**
 * A titled sample of `mistakes`. They are ordered by a hash of their place and the seed, so a
 * mistake stays in the sample until it is mended.
 */
export function sample(
  title: string,
  mistakes: Mistake[],
  { root, size, seed }: { root: string; size: number; seed: string },
): string {
  const hash = ({ site }: Mistake) =>
    createHash("sha1").update(`${seed}:${site.path}:${site.line}:${site.name}`).digest("hex");
  const chosen = mistakes.map((mistake) => ({ mistake, order: hash(mistake) }))
    .sort((a, b) => a.order.localeCompare(b.order))
    .slice(0, size)
    .map(({ mistake }) => describe(mistake, root));
  return [`\n## ${title} (${chosen.length} of ${mistakes.length})\n`, ...chosen].join("\n");
}

function describe({ site, edges }: Mistake, root: string): string {
  const source = Deno.readTextFileSync(join(root, site.path)).split("\n")[site.line - 1];
  const [target] = site.targets;
  const expected = target ? `${target.name} at ${target.path}:${target.line}` : "the project";
  const actual = edges.map(({ to }) => `${to.name} at ${to.path}:${to.startLine}`);
  return [
    `${site.path}:${site.line}: ${source.trim().slice(0, 140)}`,
    `    ${site.name}: expected ${site.kind} ${expected}; got ${actual.join(", ") || "nothing"}`,
  ].join("\n");
}
