import { checkCalls } from "./check.ts";

Deno.test("typescript: imports are followed through every kind of export", () =>
  checkCalls(`
    //# lib/store.ts
    export function save() {}
    export function parse() {}
    export default function open() {}
    const hidden = () => {};
    export { hidden as shown };
    //# lib/index.ts
    export * from "./store.js";
    export * from "./index.ts";
    export { default as open } from "./store";
    export * as all from "./store";
    //# old.js
    function helper() {}
    module.exports = { helper, inline() {} };
    //# main.ts
    import start, * as store from "./lib/store.ts";
    import { all, open, save as keep, shown } from "./lib";
    import { parse } from "yaml";
    const { helper } = require("./old");
    start(); store.save(); keep(); shown(); open(); helper(); parse();
    // ^ resolved lib/store.ts#open
    //             ^ resolved lib/store.ts#save
    //                     ^ resolved lib/store.ts#save
    //                             ^ resolved lib/store.ts#hidden
    //                                      ^ resolved lib/store.ts#open
    //                                              ^ resolved old.js#helper
    //                                                        ^ external
    all.save(require("./old").inline(), process.env.PORT);
    //  ^ resolved lib/store.ts#save
    //                        ^ resolved old.js#inline
    //                                              ^ env
    (await import("./lib")).save();
    //                      ^ resolved lib/store.ts#save
  `));

Deno.test("typescript: manifests say where bare specifiers lead", () =>
  checkCalls(`
    //# package.json
    { "workspaces": ["packages/*"] }
    //# base.json
    { /* shared */ "compilerOptions": { "paths": { "@app/*": ["./app/*"] }, } }
    //# tsconfig.json
    { "extends": "./base" }
    //# deno.json
    { "imports": { "util/": "./tools/" } }
    //# app/a.ts
    export function a() {}
    //# tools/b.ts
    export function b() {}
    //# packages/core/package.json
    { "name": "@acme/core", "exports": { "./extra": { "import": "./dist/extra.js" } } }
    //# packages/core/src/extra.ts
    export function c() {}
    //# fixtures/react/package.json
    { "name": "react" }
    //# fixtures/react/index.js
    export function d() {}
    //# main.ts
    import { a } from "@app/a";
    import { b } from "util/b.ts";
    import { c } from "@acme/core/extra";
    import { d } from "react";
    void [a(), b(), c(), d()];
    //    ^ resolved app/a.ts#a
    //         ^ resolved tools/b.ts#b
    //              ^ resolved packages/core/src/extra.ts#c
    //                   ^ external
  `));

Deno.test("typescript: receivers are followed through fields, chains and callbacks", () =>
  checkCalls(`
    //# store.ts
    export interface Saver { save(): void }
    export class Row { drop() {} }
    export class Store implements Saver {
      save() {}
      async rows(): Promise<Row[]> { return []; }
      each<T>(items: T[], visit: (item: T, store: this) => void) {}
    }
    //# shop.tsx
    import { Row, type Saver, Store } from "./store.ts";
    class Shop {
      constructor(private store: Store, private saver: Saver, private thing: any) {}
      async save() {
        this.store.save();
        //         ^ resolved store.ts#Store.save
        this.saver.save();
        //         ^ resolved store.ts#Saver.save, dispatch store.ts#Store.save
        this.thing.save();
        //         ^ name-only
        (await this.store.rows()).find((row) => row)?.drop();
        //                                            ^ resolved store.ts#Row.drop
        this.store.each([new Row()], (row, store) => store.save(row.drop()));
        //                   ^ construct resolved store.ts#Row
        //                                                 ^ resolved store.ts#Store.save
        //                                                          ^ resolved store.ts#Row.drop
      }
    }
    function View() {}
    function page(View2: unknown) {
      { const View = View2; View(); }
      //                    ^ name-only
      return <View />;
      //      ^ jsx resolved shop.tsx#View
    }
  `));

Deno.test("javascript: prototypes and fields set in a constructor", () =>
  checkCalls(`
    //# queue.js
    function Queue() {}
    Queue.prototype.push = function () { this.grow(); };
    //                                        ^ resolved queue.js#Queue.grow
    Queue.prototype.grow = function () {};
    module.exports = Queue;
    //# main.js
    const Queue = require("./queue");
    class Worker {
      constructor() { this.queue = new Queue(); }
      push() { this.queue.push(); }
      //                  ^ resolved queue.js#Queue.push
    }
  `));

Deno.test("components link like their scripts, markup included", () =>
  checkCalls(`
    //# util.ts
    export function format() {}
    //# Child.vue
    <template><p /></template>
    //# Page.vue
    <script setup lang="ts">
    import Child from "./Child.vue";
    import { format } from "./util";
    format();
    // ^ resolved util.ts#format
    </script>
    <template><Child @click="format()" />
    //         ^ jsx resolved Child.vue#default
    //                       ^ resolved util.ts#format
    </template>
    //# App.svelte
    <script>import { format } from "./util.js";</script>
    <p>{format()}</p>
    //  ^ resolved util.ts#format
  `));

Deno.test("typescript: a type and a value of one name, behind wrappers", () =>
  checkCalls(`
    //# node.ts
    function freeze<T>(object: T): Readonly<T> { return Object.freeze(object); }
    export interface Leaf { kind: "leaf" }
    export const Leaf = freeze({ create() {} });
    type Factory = Readonly<{ create(): Tree }>;
    export interface Tree { grow(): void }
    export const Tree: Factory = freeze<Factory>({ create() {} });
    //# main.ts
    import { Leaf, Tree } from "./node.js";
    Leaf.create();
    //   ^ resolved node.ts#Leaf.create
    Tree.create().grow();
    //   ^ resolved node.ts#Factory.create, dispatch node.ts#Tree.create
    //            ^ resolved node.ts#Tree.grow
  `));
