import assert from "node:assert/strict";
import * as fc from "fast-check";
import context from "../../src/operations/graph/context.ts";
import map from "../../src/operations/graph/map.ts";
import { printableJson } from "../../src/render/printable.ts";
import { MARKDOWN, renderSafely, textStyle } from "../../src/render/style.ts";
import { openTree, SHOP } from "./shop.ts";

const STYLES = [
  MARKDOWN,
  textStyle({ color: true, ascii: false }),
  textStyle({ color: false, ascii: true }),
];
const AWKWARD = '    text = "\\"```\\\\ \u202e 😀\t"\n';

Deno.test("budgets", async (t) => {
  await using opened = await openTree({
    ...SHOP,
    "shop/long.py":
      `def long():\n    """Doc.\n${"    more doc\n".repeat(200)}    """\n${AWKWARD.repeat(200)}` +
      Array.from({ length: 80 }, (_, i) => `def caller_${i}():\n    long()\n`).join(""),
  });
  const { project, tree } = opened;

  await t.step("context is within its budget in every form", async () => {
    const name = fc.oneof(
      fc.constantFrom(
        "long",
        "save",
        "Store",
        "shop/long.py",
        "shop",
        "DATABASE_URL",
        "timeout",
        "x".repeat(900),
      ),
      fc.string({ minLength: 1, unit: "grapheme" }).filter((name) => name.trim() !== ""),
    );
    const budget = fc.oneof(
      fc.integer({ min: 300, max: 700 }),
      fc.integer({ min: 300, max: 9000 }),
    );
    await fc.assert(
      fc.asyncProperty(name, budget, async (name, budget) => {
        const result = await project.context({ name, budget });
        const json = printableJson({ version: 1, ok: true, op: "context", result, warnings: [] });
        for (
          const form of [
            json,
            ...STYLES.map((style) => renderSafely(context.render, result, style)),
          ]
        ) {
          assert.ok(form.length < budget, `${form.length} characters`);
        }
      }),
      { seed: 4, numRuns: 150 },
    );
    const { stdout } = await tree.run(["--json", "context", "long", "--budget", "900"]);
    assert.ok(stdout.length > 700 && stdout.length <= 900, stdout);
  });

  await t.step("sections share the budget, and say what they leave out", async () => {
    const { sections } = await project.context({ name: "long" });
    const callers = sections.find(({ title }) => title === "Callers")!;
    assert.equal(callers.lines.length + callers.omitted, 80);
    assert.ok(sections.find(({ title }) => title === "Body")!.lines.length > callers.lines.length);
    assert.ok((await project.context({ name: "long", budget: 300 })).leftOut.includes("Callers"));
  });

  await t.step("map puts the most used file first, within its budget", async () => {
    const { packages: [{ files: [first] }] } = await project.map({ prefix: "shop/s" });
    assert.deepEqual([first.path, first.purpose, first.symbols[0].qualifiedName], [
      "shop/store.py",
      "Keeps orders.",
      "Store",
    ]);
    for (const maxTokens of [50, 120, 400]) {
      assert.ok(map.render(await project.map({ maxTokens }), MARKDOWN).length <= 4 * maxTokens);
    }
  });

  await t.step("map --write overwrites only its own file, and follows no link", async () => {
    await project.map({ write: true });
    await project.map({ write: true });
    const written = Deno.readTextFileSync(tree.path("CODEMAP.md"));
    assert.match(written, /store\.py/);
    Deno.renameSync(tree.path("CODEMAP.md"), tree.path("copy.md"));
    Deno.symlinkSync("copy.md", tree.path("CODEMAP.md"));
    await assert.rejects(project.map({ write: true, maxTokens: 50 }), { code: "foreign-file" });
    assert.equal(Deno.readTextFileSync(tree.path("copy.md")), written);
    tree.remove("CODEMAP.md");
    tree.write("CODEMAP.md", "mine");
    await assert.rejects(project.map({ write: true }), { code: "foreign-file" });
  });

  await t.step("graph is whole as data, and keeps names as text in diagrams", async () => {
    const { nodes, edges } = await project.graph({ level: "symbol", role: "impl", limit: 1 });
    const ids = new Set(nodes.map(({ id }) => id));
    assert.ok(
      edges.every(({ from, to }) => ids.has(from) && ids.has(to) && !from.startsWith("tests/")),
    );
    assert.ok(
      edges.some(({ from, to, kind }) =>
        from === "shop/cart.py#checkout" && to === "shop/store.py#Store.save" && kind === "call"
      ),
    );
    tree.write('odd/a"] --> <b>&.py', "x = 1\n");
    const drawn = async (format: "dot" | "mermaid") =>
      (await project.graph({ in: "odd", format })).diagram!.source;
    assert.ok((await drawn("mermaid")).includes('n0["a#34;#93; --#62; #60;b#62;#38;.py"]'));
    assert.ok((await drawn("dot")).includes('[label="a\\"] --> <b>&amp;.py"]'));
  });
});
