import assert from "node:assert/strict";
import { loadGrammar } from "../../grammars/mod.ts";
import { chunkText } from "../../src/chunk/mod.ts";
import { parse, parserFor } from "../../src/chunk/parser.ts";
import { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/** Removes the first line end and the indentation that a template literal adds. */
export function dedent(text: string) {
  const lines = text.replace(/^\n/, "").trimEnd().split("\n");
  const indent = Math.min(...lines.filter((l) => l.trim()).map((l) => l.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join("\n") + "\n";
}

/** Asserts that our copy of the tree is the one that the library's own cursor walks. */
export function assertSameTree(wasm: string, source: string) {
  const { parser } = parserFor(wasm), ours = parse(wasm, source);
  const tree = parser.parse(source)!, cursor = tree.walk();
  let id = 0;
  for (let more = true; more; id++) {
    const node = new SyntaxNode(ours, id), field = cursor.currentFieldName;
    assert.deepEqual(
      [node.type, node.named, node.start, node.end, !field || node.fills(field)],
      [cursor.nodeType, cursor.nodeIsNamed, cursor.startIndex, cursor.endIndex, true],
    );
    if (cursor.gotoFirstChild()) continue;
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  assert.equal(ours.count, id);
  cursor.delete();
  tree.delete();
}

/**
 * Asserts the symbols of `source`, one a line in `expected`:
 * `LINES KIND QUALIFIED_NAME[ exported][ documented] | SIGNATURE`.
 */
export async function checkSymbols(language: string, source: string, expected: string) {
  const text = dedent(source), { symbols, chunks } = await chunkText(language, text);
  const found = symbols.map((s) =>
    `${s.startLine}-${s.endLine} ${s.kind} ${s.qualifiedName}${s.exported ? " exported" : ""}` +
    `${s.docEnd > s.docStart ? " documented" : ""} | ${s.signature}\n`
  );
  assert.equal(found.join(""), dedent(expected));
  assert.equal(chunks.map(({ start, end }) => text.slice(start, end)).join(""), text);
  assertSameTree((await loadGrammar(language))!.wasm, text);
}
