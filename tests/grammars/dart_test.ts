import { checkSymbols } from "./check.ts";

Deno.test("Dart symbols", () =>
  checkSymbols(
    "dart",
    `
    const int limit = 10, other = 2;
    var _count = 0;
    /// Keeps things.
    @immutable
    class Store extends Base {
      final String path;
      static const size = 1;
      Store(this.path) : a = 1;
      Store.empty() { var local = 1; }
      factory Store.open() => Store("");
      const factory Store.other() = Other;
      /// Writes.
      @override
      Future<void> save(Item item) async { void inner() {} }
      bool get full => true;
      set full(bool v) {}
      bool operator ==(Object o) => true;
      void _drop();
    }
    mixin Logs on Store {}
    extension Sizes on Store { int twice() => 2; }
    extension type Id(int v) {}
    enum Suit { hearts, clubs }
    typedef Name = String;
    typedef void Old(int a);
    void main() {}
    int get top => 1;
    `,
    `
    1-1 constant limit exported | const int limit
    1-1 constant other exported | const int other
    2-2 variable _count | var _count
    4-19 class Store exported documented | class Store extends Base
    6-6 field Store.path exported | final String path
    7-7 field Store.size exported | static const size
    8-8 method Store.Store exported | Store(this.path)
    9-9 method Store.empty exported | Store.empty()
    10-10 method Store.open exported | factory Store.open()
    11-11 method Store.other exported | const factory Store.other()
    13-14 method Store.save exported documented | Future<void> save(Item item)
    14-14 function Store.save.inner | void inner()
    15-15 method Store.full exported | bool get full
    16-16 method Store.full exported | set full(bool v)
    17-17 method Store.== exported | bool operator ==(Object o)
    18-18 method Store._drop | void _drop()
    20-20 trait Logs exported | mixin Logs on Store
    21-21 impl Store exported | extension Sizes on Store
    21-21 method Store.twice exported | int twice()
    22-22 class Id exported | extension type Id(int v)
    23-23 enum Suit exported | enum Suit
    23-23 constant Suit.hearts exported | hearts
    23-23 constant Suit.clubs exported | clubs
    24-24 type Name exported | typedef Name
    25-25 type Old exported | typedef void Old(int a)
    26-26 function main exported | void main()
    27-27 function top exported | int get top
    `,
  ));
