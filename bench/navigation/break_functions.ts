/**
 * Checks `tests`: breaks functions one at a time, runs the whole suite, and sees whether a failing
 * test file is among the first three that dowse named beforehand. It edits the project, and puts
 * each file back, so give it a copy.
 *
 *     deno run -A bench/navigation/break_functions.ts ROOT SEED COMMAND...
 *
 * COMMAND runs the suite: `pytest -q --tb=no -rfE`, or `go test -vet=off ./...`.
 * @module
 */
import { join } from "node:path";
import { type CodeSymbol, openProject, type Project } from "../../mod.ts";
import { sampleFunctions, temporaryStore } from "./sample.ts";

const FUNCTIONS = 20, FIRST = 3, TIMEOUT_MS = 120_000;

/** The line that ends a function's head, and the statement that breaks its body. */
const BREAKS: Record<string, { head: RegExp; statement(body: string): string }> = {
  py: {
    head: /(\)|->.*|^\s*\]):\s*(#.*)?$/,
    statement: (body) => `${/^\s*/.exec(body)![0]}raise RuntimeError("broken")`,
  },
  go: { head: /\{$/, statement: () => 'panic("broken")' },
};

function broken(text: string, { path, startLine, endLine }: CodeSymbol): string | undefined {
  const { head, statement } = BREAKS[path.split(".").at(-1)!], lines = text.split("\n");
  const at = lines.findIndex((line, i) => i >= startLine - 1 && i < endLine - 1 && head.test(line));
  return at < 0
    ? undefined
    : lines.toSpliced(at + 1, 0, statement(lines.slice(at + 1).find((line) => line.trim())!)).join(
      "\n",
    );
}

/** The failing files, and whether the suite failed at all. */
async function runSuite(
  project: Project,
  [program, ...args]: string[],
): Promise<{ failed: boolean; files: Set<string> }> {
  const { success, stdout } = await new Deno.Command(program, {
    args,
    cwd: project.root,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).output();
  const output = new TextDecoder().decode(stdout);
  const files = new Set(
    [...output.matchAll(/^(?:FAILED|ERROR) (\S+?\.py)/gm)].map(([, path]) => path),
  );
  for (const [, name] of output.matchAll(/^--- FAIL: (\w+)/gm)) {
    for (const { path } of (await project.where({ name })).symbols) files.add(path);
  }
  return { failed: !success, files };
}

const [root, seed, ...command] = Deno.args;
await using store = await temporaryStore();
await using project = await openProject({ projectRoot: root, ...store.options });
const before = await runSuite(project, command);
const tally = { broken: 0, failing: 0, first: 0, firstThree: 0 };
for (const symbol of await sampleFunctions(project, seed, Object.keys(BREAKS))) {
  const file = join(project.root, symbol.path),
    text = await Deno.readTextFile(file),
    edited = broken(text, symbol);
  if (!edited) continue;
  const { tests } = await project.tests({
    name: `${symbol.path}:${symbol.startLine}`,
    limit: 1000,
  });
  await Deno.writeTextFile(file, edited);
  const { failed, files } = await runSuite(project, command).finally(() =>
    Deno.writeTextFileSync(file, text)
  );
  const failing = files.difference(before.files),
    rank = tests.findIndex(({ path }) => failing.has(path)) + 1;
  const outcome = failing.size > 0
    ? `rank ${rank || "none"} of ${[...failing].slice(0, 4)}`
    : failed && !before.failed
    ? "no test could start"
    : "no test fails";
  console.log(`${symbol.path}#${symbol.qualifiedName}: ${outcome}`);
  tally.failing += Number(failing.size > 0);
  tally.first += Number(rank === 1);
  tally.firstThree += Number(rank >= 1 && rank <= FIRST);
  if (++tally.broken === FUNCTIONS) break;
}
console.log(JSON.stringify(tally));
