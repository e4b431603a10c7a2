import assert from "node:assert/strict";
import * as fc from "fast-check";
import { defaultSettings } from "../src/config/mod.ts";
import { findRepository, git, isTracked } from "../src/git/mod.ts";
import { findProgram } from "../src/subprocess.ts";
import { listFiles } from "../src/walk/mod.ts";
import { tempTree } from "./support.ts";

const env = { PATH: Deno.env.get("PATH"), GIT_CONFIG_NOSYSTEM: "1" };

async function paths(root, more = {}) {
  const { files } = await listFiles(root, defaultSettings(), { ...env, ...more });
  return files.map(({ path }) => path);
}

function repository(files) {
  const tree = tempTree(files);
  tree.git("init", "-q");
  return tree;
}

const path = fc.tuple(
  fc.array(fc.constantFrom("a", "b", "build", "目 录", "[x]"), { maxLength: 3 }),
  fc.constantFrom("x.c", "y.c", "X.C", "x.txt", "ab", "#h", "!n", "-d", "s p", "é.c"),
).map(([folders, name]) => [...folders, name].join("/"));
const segment = fc.constantFrom(
  ...["a", "b", "build", "目 录", "\\[x]", "*", "**", "*.c", "x.*", "?.c", "[xy].c", "[!x].c"],
  ...["a*", "[a-b]", "\\#h", "#h", "\\!n", "s\\ p", "x.txt", "[[:upper:]].C"],
);
const rule = fc.tuple(
  fc.constantFrom("", "", "!"),
  fc.constantFrom("", "", "/"),
  fc.array(segment, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("/")),
  fc.constantFrom("", "", "/", " ", "\r"),
).map((parts) => parts.join(""));
const ruleFiles = fc.dictionary(
  fc.constantFrom(
    ".gitignore",
    "a/.gitignore",
    "a/b/.gitignore",
    "b/.gitignore",
    ".git/info/exclude",
  ),
  fc.array(rule, { minLength: 2, maxLength: 6 }).map((rules) => rules.join("\n") + "\n"),
  { minKeys: 2 },
);

Deno.test("any ignore rules give the files that git lists, from the top or a subfolder", () =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(path, { minLength: 25, maxLength: 40 }),
      ruleFiles,
      fc.nat(4),
      async (files, rules, forced) => {
        using tree = repository(Object.fromEntries(files.map((file) => [file, ""])));
        for (const [file, text] of Object.entries(rules)) tree.write(file, text);
        tree.write("a/kept", "");
        tree.git("--literal-pathspecs", "add", "-f", "--", "a/kept", ...files.slice(0, forced));
        for (const folder of [".", "a"]) {
          const flags = ["-C", folder, "-c", "core.excludesFile=/dev/null"];
          const listed = tree.git(...flags, "ls-files", "-zco", "--exclude-standard");
          assert.deepEqual(await paths(tree.path(folder)), listed.split("\0").slice(0, -1).sort());
        }
      },
    ),
    { seed: 2, numRuns: 40 },
  ));

Deno.test("a tracked folder is not skipped for its name, but untracked dependencies are", async () => {
  using tree = repository({
    "build/a.py": "",
    "vendor/b.go": "",
    "fixtures/node_modules/c.js": "",
    "fixtures/node_modules/untracked.js": "",
    "node_modules/d.js": "",
  });
  tree.git("add", "build", "vendor", "fixtures/node_modules/c.js");
  assert.deepEqual(await paths(tree.root), [
    "build/a.py",
    "fixtures/node_modules/c.js",
    "vendor/b.go",
  ]);
});

Deno.test("dowse's rules bring back what git ignores, and drop what git tracks", async () => {
  using tree = repository({
    ".gitignore": ".*\nvendor/\n*.log\n",
    ".dowseignore": "!vendor/\ntracked.c\n",
    "vendor/a.c": "",
    "vendor/a.log": "",
    "tracked.c": "",
  });
  tree.git("add", "tracked.c");
  assert.deepEqual(await paths(tree.root), ["vendor/a.c"]);
});

Deno.test("the user's global ignore file applies, wherever git finds it", async () => {
  using home = tempTree({ ".config/git/ignore": "a.c\n", "mine": "b.c\n" });
  using tree = repository({ "a.c": "", "b.c": "" });
  assert.deepEqual(await paths(tree.root, { HOME: home.root }), ["b.c"]);
  home.write(".gitconfig", "[core]\nexcludesFile = ~/mine\n");
  assert.deepEqual(await paths(tree.root, { HOME: home.root }), ["a.c"]);
});

Deno.test("the walk stops at a worktree, and enters a submodule under its own rules", async () => {
  using library = repository({ "lib.c": "", "kept.log": "" });
  library.git("add", ".");
  library.git("commit", "-qm", "first");
  using tree = repository({ "main.c": "", ".git/info/exclude": "*.log\n.gitmodules\n" });
  tree.git("add", ".");
  tree.git("commit", "-qm", "first");
  tree.git("worktree", "add", "-q", "trees/other");
  tree.git("-c", "protocol.file.allow=always", "submodule", "add", "-f", library.root, "lib");
  tree.write("lib/new.log", "");
  const { files, skipped } = await listFiles(tree.root, defaultSettings(), env);
  assert.deepEqual(
    files.map(({ path }) => path),
    [".gitmodules", "lib/kept.log", "lib/lib.c", "lib/new.log", "main.c"],
  );
  assert.deepEqual(skipped, [{ path: "trees/other/", reason: "worktree" }]);
  assert.deepEqual(await paths(tree.path("trees/other")), ["main.c"]);
  assert.deepEqual(findRepository(tree.path("trees/other")), {
    top: tree.path("trees/other"),
    gitDir: tree.path(".git/worktrees/other"),
    commonDir: tree.path(".git"),
  });
  assert.equal(await isTracked(tree.root, "lib/lib.c"), true);
  assert.equal(await isTracked(tree.root, "lib/new.log"), false);
});

Deno.test("a folder of repositories keeps each one's rules", async () => {
  using tree = tempTree({ "one/a.c": "", "one/b.c": "", "two/a.c": "", "two/vendor/v.c": "" });
  for (const name of ["one", "two"]) tree.git("init", "-q", name);
  tree.write("one/.git/info/exclude", "a.c\n");
  assert.deepEqual(await paths(tree.root), ["one/b.c", "two/a.c", "two/vendor/v.c"]);
});

Deno.test("a root that its repository ignores is a project of its own", async () => {
  using tree = repository({ ".gitignore": "*\n", "scratch/a.c": "" });
  assert.deepEqual(await paths(tree.path("scratch")), ["a.c"]);
});

Deno.test("without the git program, ignore files still apply", async () => {
  using tree = repository({ ".gitignore": ".*\na.c\n", "a.c": "", "vendor/b.c": "" });
  assert.deepEqual(await paths(tree.root, { PATH: "" }), ["vendor/b.c"]);
  await assert.rejects(git(tree.root, ["status"], { env: {} }), { code: "program-missing" });
});

Deno.test("git runs no program that the repository's settings name, and writes nothing", async () => {
  using tree = repository({
    "a.c": "one\n",
    "b.c": "same\n",
    ".gitattributes": "*.c filter=a=b diff=d\n",
  });
  tree.git("add", ".");
  tree.git("commit", "-qm", "first");
  const mark = `touch ${tree.path("ran")}; cat`;
  const keys = [
    "core.fsmonitor",
    "core.pager",
    "diff.external",
    "diff.d.textconv",
    "filter.a=b.clean",
  ];
  for (const key of keys) tree.git("config", key, mark);
  tree.git("config", "filter.a=b.required", "true");
  tree.write("a.c", "two\n");
  Deno.utimeSync(tree.path("b.c"), 1, 1);
  const index = Deno.readFileSync(tree.path(".git/index"));

  assert.match(await git(tree.root, ["diff", "HEAD"], { env }), /-one\n\+two/);
  assert.match(await git(tree.root, ["status", "--porcelain"], { env }), /M a\.c/);
  assert.match(await git(tree.root, ["log", "-p"], { env }), /\+one/);
  const input = "HEAD:a.c\n";
  assert.match(await git(tree.root, ["cat-file", "--batch"], { env, input }), /blob 4\none/);
  assert.equal(await isTracked(tree.root, "a.c"), true);
  await assert.rejects(git(tree.root, ["show", "nothing"], { env }), { code: "git-failed" });
  assert.deepEqual(await paths(tree.root), [".gitattributes", "a.c", "b.c"]);
  assert.deepEqual(Deno.readFileSync(tree.path(".git/index")), index);
});

Deno.test("no program is found through the repository or a relative PATH entry", () => {
  const programs = ["app/bin/tool", "node_modules/.bin/tool", "system/tool"];
  using tree = tempTree(Object.fromEntries(programs.map((file) => [file, "#!/bin/sh\n"])));
  for (const file of programs) Deno.chmodSync(tree.path(file), 0o755);
  const find = (program, ...folders) =>
    findProgram(program, tree.path("app"), { PATH: folders.join(":") });
  const unsafe = ["", ".", "bin", tree.path("app/bin"), tree.path("node_modules/.bin")];
  assert.equal(find("tool", ...unsafe), undefined);
  assert.equal(find("bin/tool", ...unsafe), undefined);
  assert.equal(find("tool", ...unsafe, tree.path("system")), tree.path("system/tool"));
});
