import assert from "node:assert/strict";
import { openGraph } from "../../src/graph/graph.ts";
import { CALL_KINDS, fileOf, nodeId, type Reference } from "../../src/graph/types.ts";
import { catalogOf } from "../../src/store/files.ts";
import { Store } from "../../src/store/store.ts";
import { symbolById, symbolsIn } from "../../src/store/symbols.ts";
import { tempTree } from "../support.ts";
import { openPlain, splitFiles } from "./check.ts";

Deno.test("the graph answers from both ends of a reference", async () => {
  using tree = tempTree(splitFiles(`
    ## base.py
    class Base:
        def __init__(self): ...
        def save(self): ...
    class Middle(Base): ...
    ## kinds.py
    from base import Base, Middle
    class Leaf(Middle):
        def save(self): super().save()
    class Aside(Base):
        def save(self): ...
    ## use.py
    import os, base
    def wide(one: base.Base): one.save()
    def narrow(one: base.Middle): one.save()
    def blind(one): one.save(os.getenv("MODE"), settings["port"])
    base.Middle()
  `));
  await using project = await openPlain(tree.root);
  await project.allCalls();
  using store = new Store(tree.path(".dowse/store.db"));
  store.read(() => {
    const graph = openGraph(store), { byId, byPath } = catalogOf(store);
    const file = (path: string) => byPath.get(path)!.id;
    const node = (name: string) =>
      [...byId.keys()].flatMap((id) => symbolsIn(store, id)).find((s) => s.qualifiedName === name)!
        .id;
    const name = (id: number) => symbolById(store, id)?.qualifiedName ?? byId.get(fileOf(id))!.path;
    const said = (all: Reference[]) => all.map(({ from, evidence }) => `${name(from)} ${evidence}`);
    const callers = (of: string) =>
      said(graph.referencesTo(node(of), { kinds: CALL_KINDS }).references);

    assert.deepEqual(callers("Base.save"), [
      "Leaf.save resolved",
      "wide resolved",
      "narrow resolved",
    ]);
    assert.deepEqual(callers("Leaf.save"), ["wide dispatch", "narrow dispatch"]);
    assert.deepEqual(callers("Aside.save"), ["wide dispatch"]);
    assert.deepEqual(callers("Base.__init__"), ["use.py resolved"]);
    const { references, total } = graph.referencesTo(node("Base.save"), { limit: 1 });
    assert.deepEqual([references.length, total], [1, 3]);
    for (const [of, uses] of [["Base.save", 3], ["Leaf.save", 0]] as const) {
      assert.equal(graph.referencesTo(node(of), { limit: 0, dispatch: false }).total, uses);
    }
    const callees = graph.referencesFrom(node("narrow"), { kinds: CALL_KINDS });
    assert.deepEqual(callees.map(({ to }) => name(to!)), ["Base.save", "Leaf.save"]);

    assert.deepEqual(said(graph.nameOnly("save").references), ["blind name-only"]);
    assert.deepEqual(graph.envReads().map((read) => read.name), ["MODE"]);
    assert.deepEqual(graph.keyMentions("port").map(({ line }) => line), [4]);
    assert.deepEqual(graph.implementations(node("Base")).map(name), ["Middle", "Aside", "Leaf"]);
    assert.deepEqual(graph.overridden(node("Leaf.save")).map(name), ["Base.save"]);
    assert.deepEqual(graph.supertypes(node("Leaf")).map(({ to }) => name(to!)), ["Middle"]);
    assert.deepEqual(graph.importers(file("base.py")), [file("kinds.py"), file("use.py")]);
    assert.deepEqual(graph.imports(file("use.py")), [file("base.py")]);
    assert.deepEqual([...graph.importCounts()], [[file("base.py"), 2]]);
    assert.equal(graph.referencesTo(nodeId(file("base.py"))).total, 2);
  });
});

Deno.test("code that is very deep, long or broken is still linked", async () => {
  const n = 3000,
    chain = (link: (at: number) => string) =>
      Array.from({ length: n }, (_, at) => link(at)).join("");
  using tree = tempTree({
    "a.py": `def f(): ...\n${chain((at) => `v${at + 1} = v${at}\n`)}v${n}()\n${"(".repeat(n)}a${
      ",)".repeat(n)
    } = 1\nf()\ndef (:\nclass`,
    "a.ts": `function f() {}\nx${".m()".repeat(n)};\nexport const ${"[".repeat(n)}a${
      "]".repeat(n)
    } = 1;\n${"() => ".repeat(n)}1;\nf();\nimport {`,
    "a.rs": `fn f() {}\nuse ${"a::{\n".repeat(n)}b${"}".repeat(n)};\nfn g() { f(); }\nimpl {`,
    "a.go": `package a\nfunc f() {}\nfunc g() { f() }\ntype T struct{ T }\nfunc (`,
    "A.java": `class A { void f() { f(); } }\n${
      chain((at) => `class C${at} extends C${at + 1} {}\n`)
    }class {`,
  });
  await using project = await openPlain(tree.root);
  const calls = (await project.allCalls()).filter(({ to }) => to?.name === "f");
  assert.deepEqual(calls.map(({ path }) => path), ["A.java", "a.go", "a.py", "a.rs", "a.ts"]);
});
