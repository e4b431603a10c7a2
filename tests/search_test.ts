import assert from "node:assert/strict";
import type { Hit, SearchInput } from "../mod.ts";
import { roleOf } from "../src/roles.ts";
import { tempProject } from "./support_project.ts";

const filler = (count: number): string =>
  Array.from({ length: count }, (_, i) => `    step_${i} = run(${i})\n`).join("");

const FILES = {
  "src/app/config.py": `"""Settings."""

RETRY_LIMIT = 3
SOCKET_TIMEOUT = 30
READ_TIMEOUT = 10
BANNER = "hello"


def parse_config(path):
    return open(path).read()


class Store:
    def save(self, item):
        return item

    def load(self, key):
        return key
`,
  "src/app/long.py": `def migrate():\n${filler(150)}    vacuum_tables()\n${filler(20)}`,
  "src/web/[id].ts": "export function saveItem(item: string) {\n  return item;\n}\n",
  "lib/web/save.go": "package web\n\n// Save keeps an item.\nfunc Save(item string) {}\n",
  "tests/test_store.py": "def test_save():\n    Store().save(item)\n",
  "docs/guide.md": "# Guide\n\nSave an item.\n\n## 说明\n\n这里解析配置文件的内容。\n",
  "notes.txt": `${"x ".repeat(4000)}needle ${"y ".repeat(4000)}\n`,
  "windows.py": "\ufeffimport os\r\n\r\ndef café_menu():\r\n    return os.name\r\n",
  "empty.py": "",
  "words.txt": "some more words on a line\n".repeat(5000),
};

const places = (hits: Hit[]): string[] => hits.map((h) => `${h.path}:${h.startLine}-${h.endLine}`);

Deno.test("search", async (t) => {
  using tree = tempProject(FILES);
  await using project = await tree.open();
  const search = async (query: string, input: Partial<SearchInput> = {}) =>
    (await project.search({ query, ...input })).hits;
  const paths = async (input: Partial<SearchInput>) =>
    [...new Set((await search("save item", { limit: 100, ...input })).map((h) => h.path))].sort();

  await t.step("a hit is the definition, with its lines and a reason", async () => {
    const [{ score, relations: _, ...hit }] = await search("where do we parse the configuration");
    assert.equal(typeof score, "number");
    assert.deepEqual(hit, {
      path: "src/app/config.py",
      startLine: 9,
      endLine: 10,
      language: "python",
      name: "parse_config",
      qualifiedName: "parse_config",
      kind: "function",
      signature: "def parse_config(path)",
      why: "name: parse configuration, path",
      snippet: "def parse_config(path):\n    return open(path).read()",
      snippetStart: 9,
    });
  });

  await t.step("small neighbours narrow to those that match", async () => {
    assert.equal(places(await search("socket timeout"))[0], "src/app/config.py:4-4");
    const names = (await search("timeout")).map(({ name }) => name);
    assert.deepEqual(names.sort(), ["READ_TIMEOUT", "SOCKET_TIMEOUT"]);
  });

  await t.step("a long function is one hit, and shows the lines that match", async () => {
    const [hit, ...rest] = await search("vacuum tables step", { path: "long.py", snippetLines: 3 });
    assert.deepEqual([hit.startLine, hit.endLine, rest], [1, 172, []]);
    assert.equal(hit.snippet!.split("\n")[152 - hit.snippetStart!], "    vacuum_tables()");
    assert.equal(hit.snippet!.split("\n").length, 3);
  });

  await t.step("a very long line is cut around the match", async () => {
    const [{ snippet }] = await search("needle");
    assert(snippet!.includes("needle") && snippet!.length < 300);
  });

  await t.step("text is found however it is written", async () => {
    assert.equal((await search("配置文件"))[0].name, "说明");
    assert.equal((await search("cafe menu"))[0].snippet, "def café_menu():\n    return os.name");
    assert.equal((await search("parseConfig"))[0].name, "parse_config");
    assert.equal((await search("Store::load()"))[0].qualifiedName, "Store.load");
  });

  await t.step("paths match as in .gitignore", async () => {
    const source = ["src/app/config.py", "src/web/[id].ts"];
    for (const path of ["src", "src/", "./src", ".\\src\\", "src/**", "src/*", tree.path("src")]) {
      assert.deepEqual(await paths({ path }), source, path);
    }
    for (const path of ["*.ts", "src\\web\\*.ts", "src/web/[id].ts", "**/*.{ts,tsx}", "[id].ts"]) {
      assert.deepEqual(await paths({ path }), ["src/web/[id].ts"], path);
    }
    assert.deepEqual(await paths({ path: "web" }), ["lib/web/save.go", "src/web/[id].ts"]);
    assert.deepEqual(await paths({ path: ["src", "!*.ts"] }), ["src/app/config.py"]);
    for (const path of ["./web", "sr", "../src"]) assert.deepEqual(await paths({ path }), [], path);
  });

  await t.step("a package is a folder's path or last parts", async () => {
    assert.deepEqual(await paths({ package: "web" }), ["lib/web/save.go", "src/web/[id].ts"]);
    for (const name of ["lib/web", "lib\\web", "lib.web", "./lib"]) {
      assert.deepEqual(await paths({ package: name }), ["lib/web/save.go"], name);
    }
    assert.deepEqual(await paths({ package: "eb" }), []);
  });

  await t.step("languages, tests, kinds and names", async () => {
    assert.deepEqual(await paths({ lang: ["Go", "ts"] }), ["lib/web/save.go", "src/web/[id].ts"]);
    await assert.rejects(paths({ lang: "klingon" }), /Cannot search the language "klingon"/);
    assert((await paths({})).includes("tests/test_store.py"));
    assert(!(await paths({ tests: false })).includes("tests/test_store.py"));
    const names = async (input: Partial<SearchInput>) =>
      (await search("save item", input)).map((hit) => hit.qualifiedName).sort();
    assert.deepEqual(await names({ kind: "method" }), ["Store.save"]);
    assert.deepEqual(await names({ kind: "class" }), ["Store"]);
    assert.deepEqual(await names({ name: "SAVE" }), ["Save", "Store.save"]);
    assert.deepEqual(await names({ name: "Store#save" }), ["Store.save"]);
    assert.deepEqual(await names({ name: "save*" }), ["Save", "Store.save", "saveItem"]);
    assert.deepEqual(await names({ name: "s_ve" }), []);
    assert.deepEqual(await names({ nodeKind: "function_declaration" }), ["Save", "saveItem"]);
  });

  await t.step(
    "metadata only leaves out the code and the relations, and nothing else",
    async () => {
      const bare = (await search("save item")).map((
        { snippet: _, snippetStart: __, relations: ___, ...hit },
      ) => hit);
      assert.deepEqual(await search("save item", { metadataOnly: true }), bare);
    },
  );

  await t.step("the parts of a score add up to it", async () => {
    for (const { score, explain } of await search("save item", { explain: true })) {
      assert(Math.abs(Object.values(explain!).reduce((a, b) => a + b) - score) < 0.1);
    }
  });

  await t.step("nonsense gets no hits", async () => {
    for (
      const query of ["zzqx", "qwfp zxcvb", "***", "qwfp with zzqx", "zzqx qwfp zxcvb vbnm item"]
    ) {
      assert.deepEqual(await project.search({ query }), {
        hits: [],
        truncated: false,
        memories: [],
      }, query);
    }
  });
});

Deno.test("filters apply before the limit, and deep pages reach every match", async () => {
  const strong = "def cache_widget():\n    cache(cache)\n\ndef drop_widget():\n    cache()\n";
  const files = Array.from({ length: 200 }, (_, i) => [`src/cache_${i}.py`, strong]);
  using tree = tempProject({
    ...Object.fromEntries(files),
    "far/away/other.ts": "enum Colour {\n  Red, // never in the cache\n}\n",
  });
  await using project = await tree.open();
  for (
    const filter of [{ kind: "enum" }, { lang: "ts" }, { name: "colour" }, { package: "away" }]
  ) {
    const { hits, truncated } = await project.search({ query: "cache", limit: 1, ...filter });
    assert.deepEqual([hits[0].path, truncated], ["far/away/other.ts", false]);
  }
  const { hits, truncated } = await project.search({ query: "cache", limit: 1000 });
  assert.deepEqual([new Set(places(hits)).size, hits.length, truncated], [401, 401, false]);
  assert.deepEqual((await project.search({ query: "cache", offset: 395 })).hits, hits.slice(395));
});

Deno.test("a path tells a file's role", () => {
  const roles = {
    source: "latest.py contest/a.go src/attestation.rs src/main/java/com/example/App.java " +
      "src/testing/kit.ts api/spec.py lib/Latest.java",
    test: "tests/a.py a_test.go src/a.spec.tsx src/test/java/A.java FooTests.swift conftest.py " +
      "src/__tests__/a.js App.Tests/A.cs src/commonTest/A.kt spec/a_spec.rb pkg/testdata/a.json",
    example: "examples/a.rs benches/b.rs",
    generated: "api/a.pb.go package-lock.json Cargo.lock dist/a.js",
    vendored: "vendor/x/a_test.go third_party/a.c",
  };
  for (const [role, paths] of Object.entries(roles)) {
    for (const path of paths.split(" ")) assert.equal(roleOf(path), role, path);
  }
});
