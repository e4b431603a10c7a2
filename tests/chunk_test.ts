import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LANGUAGES } from "../grammars/languages.ts";
import { languageOf } from "../grammars/mod.ts";
import { MAX_KEYS } from "../grammars/shared/keys.ts";
import { chunkText } from "../src/chunk/mod.ts";
import { MAX_CHUNK } from "../src/chunk/split.ts";

/** Asserts what holds for every file, whatever is in it. */
async function checkChunks(language: string, text: string) {
  const result = await chunkText(language, text), { chunks, symbols } = result;
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  let offset = 0;
  for (const { start, end, startLine, endLine, symbol } of chunks) {
    assert.equal(start, offset);
    assert.ok(end > start && end - start <= MAX_CHUNK, `a chunk of ${end - start}`);
    assert.ok(text.slice(start, end).isWellFormed());
    assert.deepEqual([startLine, endLine], [lineAt(start), lineAt(end - 1)]);
    assert.ok(symbol >= -1 && symbol < symbols.length);
    offset = end;
  }
  assert.equal(offset, text.length);
  for (const { index, parent, name, signature, leadLine, startLine, endLine } of symbols) {
    assert.ok(parent < index && name !== "" && !(name + signature).includes("\n"));
    assert.ok(1 <= leadLine && leadLine <= startLine && startLine <= endLine);
    assert.ok(endLine <= lineAt(text.length - 1));
  }
  return result;
}

/** The source in a language's own test. */
function sampleOf(language: string) {
  const test = Deno.readTextFileSync(new URL(`grammars/${language}_test.ts`, import.meta.url));
  const literal = /`\n((?:\\[^]|[^`\\])*)`/.exec(test)![1];
  return literal.replace(/^ {4}/gm, "").replace(/\\([^])/g, "$1");
}

const piece = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 8 }),
  fc.constantFrom("\n", "\n\n", "    ", "{", "}", "(", ")", '"', "'", "#", "/*", ":", "=", "😀"),
);

Deno.test("chunks cover any text, within their bound and with the right lines", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(piece, fc.constantFrom(1, 1, 1, 40, 900)), { maxLength: 30 }),
      async (runs) => void await checkChunks("text", runs.map(([s, n]) => s.repeat(n)).join("")),
    ),
    { seed: 1, numRuns: 150 },
  ));

for (const language of Object.keys(LANGUAGES)) {
  Deno.test(`mangled ${language} is still covered`, () => {
    const sample = [...sampleOf(language)];
    const edit = fc.tuple(fc.nat(sample.length), fc.nat(30), piece);
    return fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
        const characters = [...sample];
        for (const [at, removed, added] of edits) characters.splice(at, removed, added);
        await checkChunks(language, characters.join(""));
      }),
      { seed: 2, numRuns: 15 },
    );
  });
}

Deno.test("an empty file has no chunks", async () => {
  for (const language of ["text", "python", "markdown", "sql", "yaml"]) {
    const { symbols, chunks } = await chunkText(language, "");
    assert.deepEqual([symbols, chunks], [[], []]);
  }
});

Deno.test("a line of 100 KB is cut, and never inside an emoji", async () => {
  for (const filler of ["x", "ab ", "😀", "a😀"]) {
    const line = `DATA = "${filler.repeat(100_000 / filler.length)}"`;
    const { symbols } = await checkChunks("python", `${line}\ndef after(): pass\n`);
    assert.deepEqual(symbols.map((s) => [s.name, s.startLine]), [["DATA", 1], ["after", 2]]);
  }
});

Deno.test("a deeply nested file is plain text, and spoils no later file", async () => {
  const stairs = (step: string, width: number) =>
    Array.from({ length: 600 }, (_, depth) => " ".repeat(width * depth) + step).join("\n");
  const later = () =>
    Promise.all(["yaml", "markdown", "python"].map((name) => chunkText(name, sampleOf(name))));
  const before = await later();
  for (const text of [stairs("a:", 1), `${"- ".repeat(600)}a`, `\ufeff${"- ".repeat(600)}a`]) {
    const { symbols, problem } = await checkChunks("yaml", text);
    assert.deepEqual(symbols, []);
    assert.match(problem!, /levels/);
    assert.deepEqual(await later(), before);
  }
  for (const text of [stairs("- a", 2), `${"> ".repeat(600)}a`]) {
    assert.deepEqual((await checkChunks("markdown", text)).symbols, []);
    assert.deepEqual(await later(), before);
  }
});

Deno.test("what a scanner cannot hold makes a file plain text", async () => {
  for (
    const [language, text] of [
      ["ruby", `text = <<${"A".repeat(300)}\nbody\n`],
      ["ruby", '"#{'.repeat(300)],
      ["html", "<div>a".repeat(2000)],
      ["kotlin", `val text = ${'"${'.repeat(1100)}`],
    ]
  ) assert.match((await checkChunks(language, text)).problem!, /over \d+/);
});

Deno.test("a data file gives its upper keys, and those of its records once", async () => {
  const rows = Array.from({ length: MAX_KEYS }, (_, id) => ({ id, size: { width: id } }));
  const namesIn = async (data: unknown) =>
    (await chunkText("json", JSON.stringify(data))).symbols.map((s) => s.qualifiedName);
  assert.deepEqual(await namesIn(rows), ["id", "size"]);
  assert.deepEqual(await namesIn({ rows: { ...rows }, version: 1 }), ["rows", "version"]);
  assert.equal((await namesIn({ ...rows, more: 1 })).length, MAX_KEYS);
});

Deno.test("a language is known by extension, file name or interpreter", () => {
  const expected = {
    "lib/Tasks.RAKE": "ruby",
    "ios/Fastfile": "ruby",
    "build.gradle.kts": "kotlin",
    ".eslintrc": "json",
    "main.tf": "hcl",
    "notes.txt": "text",
  };
  for (const [path, language] of Object.entries(expected)) assert.equal(languageOf(path), language);
  assert.equal(languageOf("bin/run", {}, "#!/usr/bin/env -S lua5.4 -W"), "lua");
});
