import { checkSymbols } from "./check.ts";

Deno.test("TypeScript symbols", () =>
  checkSymbols(
    "typescript",
    `
    /** Holds items. */
    @Injectable({ root: true })
    export class Store<T> extends Base {
      @Input() size = 10;
      static #count = 0;
      onSave = async (item: T): Promise<void> => {};
      constructor(private db: Db, readonly limit = 5, plain: { a: 1 }) {}
      save(item: T): void;
      // Saves one.
      @retry
      save(item: T) { const local = 1; }
      get empty() { return true; }
    }
    export const TOKEN: string = "secret", twice = (n: number) => n * 2;
    const { a, b: [c], d = e } = load();
    interface Shape { area(): number; sides: number }
    export type Options = { deep: boolean; run(): void };
    enum Colour {
      /** Warm. */
      Red,
      Green = "g",
    }
    export { Colour, type Shape as Form };
    export { a } from "./other.ts";
    export namespace Geo.Flat { export function* walk() {} const hidden = 1; }
    declare module "plugin" { function use(): void; }
    export default async function () {}
    describe("x", () => { const local = 1; run({ done: () => {} }); });
    `,
    `
    2-13 class Store exported documented | class Store<T> extends Base
    4-4 field Store.size exported | size
    5-5 field Store.#count | static #count
    6-6 method Store.onSave exported | onSave = async (item: T): Promise<void>
    7-7 method Store.constructor exported | constructor(private db: Db, readonly limit = 5, plain: { a: 1 })
    7-7 field Store.db | private db: Db
    7-7 field Store.limit exported | readonly limit
    8-8 method Store.save exported | save(item: T): void
    10-11 method Store.save exported documented | save(item: T)
    12-12 method Store.empty exported | get empty()
    14-14 constant TOKEN exported | const TOKEN: string
    14-14 function twice exported | const twice = (n: number)
    15-15 constant a | const a
    15-15 constant c | const c
    15-15 constant d | const d
    16-16 interface Shape exported | interface Shape
    16-16 method Shape.area exported | area(): number
    16-16 field Shape.sides exported | sides: number
    17-17 type Options exported | type Options
    17-17 field Options.deep exported | deep: boolean
    17-17 method Options.run exported | run(): void
    18-22 enum Colour exported | enum Colour
    20-20 constant Colour.Red exported documented | Red
    21-21 constant Colour.Green exported | Green
    25-25 module Geo.Flat exported | namespace Geo.Flat
    25-25 function Geo.Flat.walk exported | function* walk()
    25-25 constant Geo.Flat.hidden | const hidden
    26-26 module plugin exported | module "plugin"
    26-26 function plugin.use exported | function use(): void
    27-27 function default exported | async function ()
    `,
  ));
