import assert from "node:assert/strict";
import { chunkText } from "../../src/chunk/mod.ts";

/** In each source, `said` is only announced and `done` has a body. */
const SOURCES = {
  typescript: "interface I { said(): void }\nfunction said(): void;\nfunction done() {}",
  go: "package p\ntype I interface { said() }\nfunc done() {}",
  rust: "mod said;\ntrait T { fn said(); fn done() {} }",
  java: "interface I { void said(); default void done() {} }",
  csharp: "abstract class A { abstract void said(); int done() => 1; }",
  c: "int said(void);\nint done(void) {}",
  cpp: "struct S { virtual void said() = 0; void done() {} };",
};

for (const [language, source] of Object.entries(SOURCES)) {
  Deno.test(`${language} tells a declaration from a definition`, async () => {
    const { symbols } = await chunkText(language, source);
    const found = symbols.filter(({ name }) => name === "said" || name === "done");
    const marks = new Set(found.map(({ name, declaration }) => `${name} ${declaration}`));
    assert.deepEqual([...marks], ["said true", "done false"]);
  });
}
