/**
 * Checks `tests`: breaks functions one at a time, runs the whole suite, and sees whether a failing
 * test file is among the first three that dowse named beforehand. It edits the project, and puts
 * each file back, so give it a copy.
 *
 *     deno run -A bench/navigation/break_functions.ts ROOT SEED RUNNER [FLAG...]
 *
 * RUNNER is the `pytest` program, or `go`. Flags go to pytest, or to the test binary.
 * @module
 */
import { dirname, join } from "node:path";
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

async function run(
  cwd: string,
  program: string,
  args: string[],
): Promise<{ success: boolean; output: string }> {
  const options = {
    args,
    cwd,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const { success, stdout } = await new Deno.Command(program, options).output();
  return { success, output: new TextDecoder().decode(stdout) };
}

/** A panic ends a package's whole run, so each test file gets a run of its own. */
async function failingGoFiles(project: Project, flags: string[]): Promise<Set<string>> {
  const { nodes } = await project.graph({ level: "symbol", role: "test" }),
    failing = new Set<string>();
  const tests = nodes.filter(({ path, name }) =>
    path.endsWith("_test.go") && /^(Test|Example)\w*$/.test(name)
  );
  const binary = await Deno.makeTempFile();
  for (const [folder, own] of Map.groupBy(tests, ({ path }) => join(project.root, dirname(path)))) {
    if (
      !(await run(folder, "go", ["test", "-c", "-vet=off", "-ldflags=-s -w", "-o", binary])).success
    ) continue;
    for (const [path, inFile] of Map.groupBy(own, ({ path }) => path)) {
      const only = `-test.run=^(${inFile.map(({ name }) => name).join("|")})$`;
      if (!(await run(folder, binary, [only, ...flags])).success) failing.add(path);
    }
  }
  await Deno.remove(binary);
  return failing;
}

async function failingFiles(project: Project, [program, ...flags]: string[]): Promise<Set<string>> {
  if (program === "go") return await failingGoFiles(project, flags);
  const { output } = await run(project.root, program, ["-q", "--tb=no", "-rfE", ...flags]);
  return new Set([...output.matchAll(/^(?:FAILED|ERROR) (\S+?\.py)/gm)].map(([, path]) => path));
}

const [root, seed, ...command] = Deno.args;
await using store = await temporaryStore();
await using project = await openProject({ projectRoot: root, ...store.options });
const before = await failingFiles(project, command);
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
  const files = await failingFiles(project, command).finally(() =>
    Deno.writeTextFileSync(file, text)
  );
  const failing = files.difference(before),
    rank = tests.findIndex(({ path }) => failing.has(path)) + 1;
  const outcome = failing.size > 0
    ? `rank ${rank || "none"} of ${[...failing]}`
    : "no test file fails, or the suite cannot start";
  console.log(`${symbol.path}#${symbol.qualifiedName}: ${outcome}`);
  tally.failing += Number(failing.size > 0);
  tally.first += Number(rank === 1);
  tally.firstThree += Number(rank >= 1 && rank <= FIRST);
  if (++tally.broken === FUNCTIONS) break;
}
console.log(JSON.stringify(tally));
