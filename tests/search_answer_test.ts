import assert from "node:assert/strict";
import { Lexicon } from "../src/terms/lexicon.ts";
import { tempProject } from "./support_project.ts";

const FILES = {
  "billing.py": "def charge_card(amount):\n    return amount\n",
  "shop.py": "from billing import charge_card\n\ndef checkout():\n    charge_card(1)\n",
  "tests/test_billing.py": "from billing import charge_card\n",
};

Deno.test("a hit says who imports and tests its file", async () => {
  using tree = tempProject(FILES);
  await using project = await tree.open();
  const { importers, tests, risks } =
    (await project.search({ query: "charge_card" })).hits[0].relations;
  assert.deepEqual([importers.items, tests.items, risks], [
    ["shop.py"],
    ["tests/test_billing.py"],
    [],
  ]);
  const [checkout] = (await project.search({ query: "checkout" })).hits;
  assert.deepEqual(checkout.relations.risks, ["no direct tests"]);
});

Deno.test("one search gives code and the relevant memories, or either alone", async () => {
  using tree = tempProject(FILES);
  await using project = await tree.open();
  const body = "We charge the card only once the parcel has left. ".repeat(20).trim();
  await project.memoryAdd({ kind: "adr", title: "When to charge a card", body });
  await project.memoryAdd({ kind: "plan", title: "Repaint the office", body: "In yellow." });
  const found = async (input) => {
    const { hits, memories } = await project.search({ query: "charge the card", ...input });
    return [hits[0]?.name, memories.map((memory) => memory.body)];
  };
  assert.deepEqual(await found({}), ["charge_card", [body]]);
  assert.deepEqual(await found({ in: "code" }), ["charge_card", []]);
  assert.deepEqual(await found({ in: "memory" }), [undefined, [body]]);
  assert.deepEqual(await found({ maxTokens: 300 }), ["charge_card", []]);
});

Deno.test("a snippet that is only part of its hit says which lines it shows", async () => {
  using tree = tempProject({ ...FILES, "long.py": `def refund():\n${"    step()\n".repeat(30)}` });
  const title = async (query: string) =>
    (await tree.run(["search", query, "--llm"])).stdout.split("\n")[0];
  assert.match(await title("refund"), /^long.py:1-31 .*shows 1-14/);
  assert.doesNotMatch(await title("charge_card"), /shows/);
});

Deno.test("every letter, digit and underscore can be searched for, and none upsets the store", async () => {
  const letters = Array.from({ length: 0xd800 }, (_, unit) => String.fromCharCode(unit))
    .concat(Array.from({ length: 0x2000 }, (_, unit) => String.fromCharCode(0xe000 + unit)));
  const terms = new Lexicon().termsOf(letters.map((c) => `a${c}b 1${c}2`).join(" "));
  assert.deepEqual(terms.filter((term) => !/^[a-z\d\x80-\uffff]+$/.test(term)), []);

  using tree = tempProject({ "migrations/0001_initial.py": "LIMIT = 1_000  # ⑴ step\n" });
  await using project = await tree.open({ onWarning: assert.fail });
  for (const query of ["0001_initial", "1_000", "⑴ step"]) {
    assert.equal((await project.search({ query })).hits[0].path, "migrations/0001_initial.py");
  }
});
