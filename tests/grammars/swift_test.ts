import { checkSymbols } from "./check.ts";

Deno.test("Swift symbols", () =>
  checkSymbols(
    "swift",
    `
    let limit: Int = 10, other = 2
    /// Keeps things.
    @MainActor
    public final class Store: Base {
        private(set) var size = 0
        private var full: Bool { true }
        init(path: String) { let local = 1 }
        deinit {}
        subscript(index: Int) -> Item { items[index] }
        static func == (a: Store, b: Store) -> Bool { true }
    }
    protocol Saves {
        associatedtype Item
        var name: String { get }
        func save() throws
    }
    extension Outer.Store<Int>: Saves where A: B {
        /// Writes.
        func save() throws {}
    }
    enum Suit: Int { case hearts = 1, clubs(Int) }
    struct Point {}
    actor Queue {}
    typealias Id = String
    macro stringify(_ value: Int) = #externalMacro(module: "A", type: "B")
    #if os(Linux)
    func check() { #expect(a == #"b"c"#) }
    #endif
    `,
    `
    1-1 constant limit exported | let limit: Int
    1-1 constant other exported | let other
    3-11 class Store exported documented | public final class Store: Base
    5-5 field Store.size exported | private(set) var size
    6-6 field Store.full | private var full: Bool
    7-7 method Store.init exported | init(path: String)
    8-8 method Store.deinit exported | deinit
    9-9 method Store.subscript exported | subscript(index: Int) -> Item
    10-10 method Store.== exported | static func == (a: Store, b: Store) -> Bool
    12-16 interface Saves exported | protocol Saves
    13-13 type Saves.Item exported | associatedtype Item
    14-14 field Saves.name exported | var name: String
    15-15 method Saves.save exported | func save() throws
    17-20 impl Outer.Store exported | extension Outer.Store<Int>: Saves where A: B
    19-19 method Outer.Store.save exported documented | func save() throws
    21-21 enum Suit exported | enum Suit: Int
    21-21 constant Suit.hearts exported | case hearts
    21-21 constant Suit.clubs exported | case clubs(Int)
    22-22 struct Point exported | struct Point
    23-23 class Queue exported | actor Queue
    24-24 type Id exported | typealias Id
    25-25 macro stringify exported | macro stringify(_ value: Int)
    27-27 function check exported | func check()
    `,
  ));
