import assert from "node:assert/strict";
import { tempTree } from "../support.ts";
import { checkCalls, openPlain } from "./check.ts";

Deno.test("a method that a class only inherits stands in for that of its interface", () =>
  checkCalls(`
    //# a.ts
    export interface Saver { save(): void; load(): void }
    export class Disk { save() {} }
    export class Tape { save() {} }
    export class Store extends Disk implements Saver { load() {} }
    export const run = (saver: Saver) => saver.save();
    //                                         ^ resolved a.ts#Saver.save, dispatch a.ts#Disk.save
    //# A.java
    interface Sink { void put(String text); }
    class Log {
      public void put(int code) {}
      public void put(String text) {}
    }
    class Both extends Log implements Sink {}
    class A { void run(Sink sink) { sink.put(""); } }
    //                                   ^ resolved A.java#Sink.put:1, dispatch A.java#Log.put:4
    ## a.py
    class Cached:
        def get(self): ...
    class View:
        def get(self): ...
        def run(self): self.get()
        #                   ^ resolved a.py#View.get, dispatch a.py#Cached.get
    class Page(Cached, View): ...`));

Deno.test("an inherited method gains its callers when the interface gains it", async () => {
  using tree = tempTree({
    "saver.ts": "export interface Saver {}",
    "disk.ts": "export class Disk { save() {} }",
    "store.ts": `import { Saver } from "./saver"; import { Disk } from "./disk";
      export class Store extends Disk implements Saver {}`,
    "use.ts": `import { Saver } from "./saver"; export function run(s: Saver) { s.save(); }`,
  });
  await using project = await openPlain(tree.root);
  await project.allCalls();
  tree.write("saver.ts", "export interface Saver { save(): void }");
  assert.match(JSON.stringify(await project.callers({ name: "Disk.save" })), /"dispatch"/);
});

Deno.test("C++ dispatches to methods defined outside their class, but not from a qualified call", () =>
  checkCalls(`
    //# a.h
    struct Base { virtual void f(); };
    struct Middle : Base {};
    struct Leaf : Middle { void f() override; };
    struct Aside : Base { void f() override; };
    //# a.cc
    #include "a.h"
    void Base::f() {}
    void Leaf::f() { Base::f(); }
    //                     ^ resolved a.cc#Base.f
    void Aside::f() {}
    void narrow(Middle* one) { one->f(); }
    //                              ^ resolved a.cc#Base.f, dispatch a.cc#Leaf.f`));

Deno.test("two prototypes of a C function lead to its one definition", () =>
  checkCalls(`
    //# a.h
    int twice(int n);
    //# b.h
    int twice(int n);
    //# twice.c
    int twice(int n) { return 2 * n; }
    //# main.c
    #include "a.h"
    #include "b.h"
    int main(void) { return twice(1); }
    //                      ^ resolved twice.c#twice`));
