/**
 * Counts the characters that an agent reads to learn about a function: with `context`, and with
 * `git grep` and reading files.
 *
 *     deno run -A bench/navigation/context_cost.ts ROOT EXTENSION
 * @module
 */
import { join } from "node:path";
import { openProject } from "../../mod.ts";
import context from "../../src/operations/graph/context.ts";
import { MARKDOWN } from "../../src/render/style.ts";
import { git } from "../../src/git/mod.ts";
import { sampleFunctions, temporaryStore } from "./sample.ts";

const FUNCTIONS = 50, FILES_READ = 3;

const [root, extension] = Deno.args;
await using store = await temporaryStore();
await using project = await openProject({ projectRoot: root, ...store.options });
const sizeOf = (path: string): number => Deno.readTextFileSync(join(project.root, path)).length;
const costs: Record<string, number[]> = {
  "context": [],
  "own file": [],
  "grep, own file": [],
  "grep, own file, three users": [],
};
const sample = (await sampleFunctions(project, "1", [extension])).filter(({ name }) =>
  name !== "constructor"
);
for (const { name, path, startLine } of sample.slice(0, FUNCTIONS)) {
  const found = await git(project.root, ["grep", "-nwF", "-e", name, "--", `*.${extension}`]);
  const users = [...new Set(found.match(/^[^:\n]+/gm))].filter((user) => user !== path).slice(
    0,
    FILES_READ,
  );
  const least = found.length + sizeOf(path);
  costs["context"].push(
    context.render(await project.context({ name: `${path}:${startLine}` }), MARKDOWN).length,
  );
  costs["own file"].push(sizeOf(path));
  costs["grep, own file"].push(least);
  costs["grep, own file, three users"].push(users.reduce((sum, user) => sum + sizeOf(user), least));
}
for (const [way, all] of Object.entries(costs)) {
  const median = all.toSorted((a, b) => a - b)[all.length >> 1],
    mean = Math.round(all.reduce((a, b) => a + b) / all.length);
  const cheaper = all.filter((cost, i) => cost < costs["context"][i]).length;
  console.log(
    `${way}: median ${median}, mean ${mean}, less than context in ${cheaper} of ${all.length}`,
  );
}
