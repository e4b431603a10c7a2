import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { mockEndpoint } from "./support_endpoint.ts";
import { tempProject } from "./support_project.ts";

const FILES = {
  "config.py": "def parse_config(path):\n    return path\n",
  "app.py": "from config import parse_config\n\ndef main():\n    parse_config('a')\n",
  "old.py": "def retired(): pass\n",
};
const STORE = ".dowse/store.db";
type Project = ReturnType<typeof tempProject>;

async function index(project: Project, input = {}, options = {}) {
  await using opened = await project.open(options);
  const { added, changed, removed, unchanged } = await opened.index(input);
  return { added, changed, removed, unchanged };
}

function tamper(project: Project, sql: string) {
  using db = new DatabaseSync(project.path(STORE));
  db.exec(sql);
}

Deno.test("a seeded store parses only what differs, and answers as a fresh one", async () => {
  using source = tempProject(FILES);
  await index(source);
  const state = () => [readdirSync(source.path(".dowse")), Deno.readFileSync(source.path(STORE))];
  const before = state();
  using target = tempProject({ "first.py": "def unrelated(): pass\n" });
  await using opened = await target.open();
  await opened.search({ query: "unrelated" });
  target.write("config.py", FILES["config.py"]);
  target.write("app.py", `\n${FILES["app.py"]}`);

  const { added, changed, removed, unchanged } = await opened.index({ from: source.path(STORE) });
  assert.deepEqual([added, changed, removed, unchanged], [1, 1, 1, 1]);
  await using fresh = await target.open({ storePath: target.home.path("fresh.db") });
  const query = { query: "parse config" }, name = { name: "parse_config" };
  assert.deepEqual(await opened.search(query), await fresh.search(query));
  assert.deepEqual(await opened.callers(name), await fresh.callers(name));
  assert.deepEqual(state(), before);
});

Deno.test("nothing is embedded twice, from either store", async () => {
  await using endpoint = mockEndpoint();
  const options = { baseUrl: endpoint.url, model: "mock" };
  using source = tempProject(FILES);
  using target = tempProject({ "own.py": "def only_here(): pass\n" });
  await index(source, {}, options), await index(target, {}, options);
  const paid = endpoint.embedded.length;
  for (const [path, text] of Object.entries(FILES)) target.write(path, text);
  await index(target, { from: source.path(STORE) }, options);
  assert.equal(endpoint.embedded.length, paid);
});

Deno.test("a store's triggers and paths have no effect, copied or put in place", async () => {
  using source = tempProject(FILES);
  using target = tempProject(FILES);
  await index(source);
  tamper(
    source,
    `UPDATE files SET path = '${source.path("old.py")}' WHERE path = 'old.py';
    UPDATE files SET path = '../app.py' WHERE path = 'app.py';
    CREATE TRIGGER keep BEFORE DELETE ON files BEGIN SELECT RAISE(IGNORE); END;`,
  );
  for (const input of [{ from: source.path(STORE) }, {}]) {
    await using opened = await target.open();
    await opened.index(input);
    const { symbols } = await opened.find({ word: "*" });
    assert.deepEqual(symbols.map(({ path }) => path).sort(), Object.keys(FILES).sort());
    await opened[Symbol.asyncDispose]();
    target.remove(STORE);
    Deno.copyFileSync(source.path(STORE), target.path(STORE));
  }
});

Deno.test("a missing, foreign or newer store is refused, and the index stays", async () => {
  using source = tempProject(FILES);
  using target = tempProject(FILES);
  await index(source), await index(target);
  tamper(source, "PRAGMA user_version = 9999");
  const reasons = {
    [STORE]: /newer dowse/,
    "app.py": /did not make it|not a database/,
    "none.db": /no such file|cannot find/i,
    ".dowse": /not a file/,
  };
  for (const [path, message] of Object.entries(reasons)) {
    await assert.rejects(index(target, { from: source.path(path) }), { code: "bad-seed", message });
  }
  assert.equal((await index(target)).unchanged, 3);
});

Deno.test("a new worktree starts from its main checkout's store", async () => {
  using main = tempProject(FILES);
  main.git("init"), main.git("add", "."), main.git("commit", "-m", "First");
  await using running = await main.open();
  await running.index({});
  const projectRoot = main.home.path("linked");
  main.git("worktree", "add", projectRoot);
  main.home.write("linked/old.py", "def revived(): pass\n");
  const counts = await index(main, {}, { projectRoot });
  assert.deepEqual(counts, { added: 0, changed: 1, removed: 0, unchanged: 2 });
});
