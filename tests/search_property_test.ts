import assert from "node:assert/strict";
import * as fc from "fast-check";
import { renderHits } from "../src/operations/search_render.ts";
import { MARKDOWN, textStyle } from "../src/render/style.ts";
import { tempProject } from "./support_project.ts";

const WORDS = ["load", "save", "user", "cache", "parse", "token", "fetch", "解析"];
const SYNONYMS = [["fetch", "load"], ["user", "account"]];
const PATHS = ["a.py", "user.py", "src/cache.py", "src/b.py", "tests/test_a.py", "notes.md"];

const word = fc.constantFrom(...WORDS);
const query = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
const source = fc.array(
  fc.oneof(
    fc.tuple(word, word, query).map(([a, b, text]) =>
      `def ${a}_${b}():\n    # ${text}\n    ${b}()`
    ),
    fc.tuple(word, query).map(([name, text]) => `${name.toUpperCase()} = "${text} \`\`\`"`),
    word.map((name) => `class ${name}:\n    def save(self):\n${"        cache()\n".repeat(30)}`),
  ),
  { maxLength: 8 },
).map((parts) => parts.join("\n"));

Deno.test("a store that followed edits scores exactly like a fresh one", async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...PATHS), fc.option(source)), {
    minLength: 12,
    maxLength: 15,
  });
  await fc.assert(
    fc.asyncProperty(edits, fc.array(query, { minLength: 6 }), async (edits, queries) => {
      using tree = tempProject({}, SYNONYMS);
      await using followed = await tree.open();
      for (const [i, [path, text]] of edits.entries()) {
        tree.write(path, text ?? "");
        if (text === null) tree.remove(path);
        if (i % 5 === 2) await followed.search({ query: queries[0] });
      }
      await using fresh = await tree.open({ storePath: tree.home.path("fresh.db") });
      for (const query of queries) {
        const input = { query, limit: 100, explain: true };
        assert.deepEqual(await followed.search(input), await fresh.search(input));
      }
    }),
    { seed: 1, numRuns: 3 },
  );
});

Deno.test("for any query", async (t) => {
  const texts = await fc.sample(source, { seed: 2, numRuns: 40 });
  const files = Object.fromEntries(
    texts.map((text, i) => [`${i}/${PATHS[i % PATHS.length]}`, text]),
  );
  using tree = tempProject(files, SYNONYMS);
  await using project = await tree.open();
  const filter = fc.constantFrom({}, { kind: "function" }, { tests: false }, { name: "save*" });
  const runs = { seed: 3, numRuns: 25 };

  await t.step("pages are slices of one order", () =>
    fc.assert(
      fc.asyncProperty(
        query,
        filter,
        fc.nat(90),
        fc.nat(20),
        async (query, filter, offset, more) => {
          const { hits } = await project.search({ query, ...filter, limit: 1000 });
          const end = offset + more + 1;
          assert.deepEqual(await project.search({ query, ...filter, offset, limit: more + 1 }), {
            hits: hits.slice(offset, end),
            truncated: hits.length > end,
            memories: [],
          });
          assert(hits.every(({ score }, i) => i === 0 || score <= hits[i - 1].score));
        },
      ),
      runs,
    ));

  await t.step("a snippet is the file's own lines, inside the hit", () =>
    fc.assert(
      fc.asyncProperty(query, fc.option(fc.integer({ min: 1, max: 40 })), async (query, most) => {
        const { hits } = await project.search({
          query,
          snippetLines: most ?? undefined,
          limit: 30,
        });
        for (const { path, snippet, snippetStart, startLine, endLine } of hits) {
          const shown = snippet!.split("\n"), end = snippetStart! + shown.length - 1;
          assert.deepEqual(shown, files[path].split("\n").slice(snippetStart! - 1, end));
          assert(snippetStart! >= startLine && end <= endLine && shown.length <= (most ?? 20));
        }
      }),
      runs,
    ));

  await t.step("every rendering keeps the budget", () =>
    fc.assert(
      fc.asyncProperty(query, fc.integer({ min: 30, max: 1500 }), async (query, maxTokens) => {
        const input = { query, snippetLines: 40, explain: maxTokens % 2 === 0 };
        const result = await project.search({ ...input, maxTokens }),
          all = await project.search(input);
        const styles = [MARKDOWN, textStyle({ color: false, ascii: false })];
        const json = JSON.stringify({ version: 1, ok: true, op: "search", result, warnings: [] });
        for (const text of [json, ...styles.map((style) => renderHits(result, style))]) {
          assert(text.length <= maxTokens * 4, `${text.length} characters`);
        }
        const kept = result.hits.length;
        assert(kept > 0 || maxTokens < 200);
        assert.deepEqual(result.hits.slice(0, -1), all.hits.slice(0, Math.max(0, kept - 1)));
        assert.equal(result.truncated, all.truncated || kept < all.hits.length);
      }),
      runs,
    ));

  await t.step("no character is an operator", () => {
    const syntax = fc.constantFrom(
      ...`" ' * ^ : ( ) [ { \\ % _ - + ! ? NEAR AND OR \0 \ud800`.split(" "),
    );
    const text = fc.array(fc.oneof(syntax, fc.string({ unit: "binary", maxLength: 3 })));
    return fc.assert(
      fc.asyncProperty(text.map((parts) => parts.join("")), async (odd) => {
        await project.search({ query: `${odd}x`, name: odd, path: odd, package: odd });
        const { hits } = await project.search({ query: `save user cache parse ${odd}` });
        assert(hits.length > 0);
      }),
      { ...runs, numRuns: 100 },
    );
  });
});
