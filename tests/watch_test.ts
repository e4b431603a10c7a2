import assert from "node:assert/strict";
import { openServedWorkspace } from "../src/indexer/serving.ts";
import { planWatch } from "../src/walk/watch_plan.ts";
import { tempTree } from "./support.ts";
import { tempProject } from "./support_project.ts";

const QUIET = { warn() {} };
const linux = { ignore: Deno.build.os !== "linux" };
const define = (name: string) => `def ${name}():\n    pass\n`;

async function until(holds: () => unknown): Promise<void> {
  while (!await holds()) await new Promise((resolve) => setTimeout(resolve, 20));
}

async function serve(project, settings = {}, timing = {}) {
  const workspace = await openServedWorkspace({
    projectRoot: project.root,
    env: project.env,
    settings: { debounce_window: 20, ...settings },
  }, { patience: Infinity, ...timing });
  const serving = workspace.serving!, changes = serving.changes.bind(serving);
  const verdicts: (string[] | undefined)[] = [];
  serving.changes = async (store) => (verdicts.push(await changes(store)), verdicts.at(-1));
  // Read from the store alone, so that no check of a snippet makes up for a missed change.
  const stored = (store) => store.json("SELECT json_group_array(name) FROM symbols").sort();
  const names = () => workspace.read(QUIET, ({ store }) => stored(store));
  return {
    workspace,
    verdicts,
    names,
    /** Waits until the watcher vouches for the tree. */
    async settle() {
      if (!linux.ignore) await until(async () => (await names(), verdicts.at(-1)?.length === 0));
      verdicts.length = 0;
    },
    warmed: (name: string) =>
      until(async () => (await workspace.withStore(QUIET, stored)).includes(name)),
    [Symbol.asyncDispose]: () => workspace[Symbol.asyncDispose](),
  };
}

Deno.test("a call straight after a change sees it", async (t) => {
  using project = tempProject({ "src/a.py": define("a"), ".gitignore": "out/\n" });
  project.git("init", "-qb", "main"), project.git("add", "."), project.git("commit", "-qm", "a");
  await using served = await serve(project);
  const { write, remove, git, path } = project;
  const steps: [string, () => unknown, string[]][] = [
    ["an edit", () => write("src/a.py", define("b")), ["b"]],
    ["a new file", () => write("src/c.py", define("c")), ["b", "c"]],
    ["a removal", () => remove("src/c.py"), ["b"]],
    ["new folders", () => write("x/y/z/d.py", define("d")), ["b", "d"]],
    ["an edit in them", () => write("x/y/z/d.py", define("e")), ["b", "e"]],
    ["a folder made anew", () => (remove("x"), write("x/y/z/d.py", define("f"))), ["b", "f"]],
    ["an edit in that", () => write("x/y/z/d.py", define("g")), ["b", "g"]],
    ["a folder moved out of sight", () => Deno.renameSync(path("x"), path("out")), ["b"]],
    ["git adding an ignored file", () => git("add", "-f", "out"), ["b", "g"]],
    ["git dropping it", () => git("rm", "-rqf", "--cached", "out"), ["b"]],
    ["a new rule file", () => write(".dowseignore", "!out/\n"), ["b", "g"]],
    ["an edited rule file", () => write(".dowseignore", "\n"), ["b"]],
    ["another branch", () => {
      git("checkout", "-qb", "other"), write("src/a.py", define("h")), git("commit", "-qam", "h");
    }, ["h"]],
    ["the first branch", () => git("checkout", "-q", "main"), ["a"]],
    ["an untracked file", () => write("i.py", define("i")), ["a", "i"]],
    ["git's own rule file", () => write(".git/info/exclude", "i.py\n"), ["a"]],
    ["the project's settings", () => {
      write(".dowse/settings.yml", "exclude_patterns: [src]\n");
    }, []],
  ];
  for (const [name, change, expected] of steps) {
    await t.step(name, async () => {
      await served.settle();
      change();
      assert.deepEqual(await served.names(), expected);
    });
  }
});

Deno.test("a burst is seen whole, and the watcher comes back", async () => {
  using project = tempProject({ "a.py": define("a") });
  await using served = await serve(project);
  await served.settle();
  for (let i = 0; i < 600; i++) project.write(`f${i}.py`, define(`f${i}`));
  assert.equal((await served.names()).length, 601);
  await served.settle();
  project.write("f7.py", define("again"));
  assert((await served.names()).includes("again"));
});

Deno.test("edits, atomic saves and ignored files need no sweep", linux, async () => {
  using project = tempProject({
    "src/a.py": define("a"),
    "src/__pycache__/a.pyc": "",
    "app.log": "",
    ".gitignore": "*.log\n",
  });
  await using served = await serve(project);
  await served.settle();
  await new Promise((resolve) => setTimeout(resolve, 100));
  await served.workspace.refresh(QUIET, true);
  await served.settle();
  project.write("app.log", "line\n");
  project.write("src/__pycache__/b.pyc", "");
  project.write("src/a.py.tmp", define("b"));
  Deno.renameSync(project.path("src/a.py.tmp"), project.path("src/a.py"));
  assert.deepEqual(await served.names(), ["b"]);
  assert.deepEqual(served.verdicts.flat(), ["src/a.py"]);
  assert.equal(served.workspace.serving!.describe().detail, "native");
});

for (const watch_mode of ["native", "poll"]) {
  Deno.test(`${watch_mode} mode indexes between calls`, async () => {
    using project = tempProject({ "a.py": define("a") });
    await using served = await serve(project, { watch_mode, poll_interval: 20 });
    await served.warmed("a");
    project.write("new/b.py", define("b"));
    await served.warmed("b");
    project.write("new/b.py", define("c"));
    assert.deepEqual(await served.names(), ["a", "c"]);
    assert.match(served.workspace.serving!.describe().detail, /^(native|starting|polling)/);
  });
}

Deno.test("a run that fails does not lose the changes that it took", async () => {
  using project = tempProject({ "a.py": define("a") });
  await using served = await serve(project);
  await served.settle();
  project.write("a.py", define("b"));
  const failing = { ...QUIET, progress: () => assert.fail("cut off") };
  await assert.rejects(served.workspace.refresh(failing), /cut off/);
  assert.deepEqual(await served.names(), ["b"]);
});

Deno.test("an answer that cannot wait says that it is partial", async () => {
  using project = tempProject({ "a.py": define("a") });
  await using served = await serve(project, {}, { patience: 0 });
  const said: string[] = [];
  await served.workspace.read(
    { warn: (m) => said.push(m), partial: () => said.push("!") },
    () => 0,
  );
  assert.match(said.join(), /partial: indexing is still going on.*,!$/);
});

Deno.test("watches go round large ignored folders and links", linux, () => {
  using tree = tempTree({ "a/x": "", "a/cache/x": "", "b/src/x": "", "c/d/x": "", ".git/x": "" });
  for (let i = 0; i < 500; i++) tree.write(`b/node_modules/${i}`, "");
  Deno.symlinkSync(tree.path("b"), tree.path("c/link"));
  const { deep, shallow } = planWatch(tree.root, new Set([".", "a", "b", "b/src", "c", "c/d"]));
  assert.deepEqual(deep.sort(), ["a", "b/src", "c/d"].map(tree.path));
  assert.deepEqual(shallow.sort(), ["", "b", "c"].map(tree.path));
});
