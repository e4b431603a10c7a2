import { checkSymbols } from "./check.ts";

Deno.test("Zig symbols", () =>
  checkSymbols(
    "zig",
    `
    const std = @import("std");
    pub const limit: u32 = 10;
    var count: u32 = 0;
    /// Keeps things.
    pub const Store = struct {
        size: u32 = 0,
        pub fn save(self: *Store) !void { const local = 1; }
    };
    const Suit = enum(u8) { hearts, clubs };
    const Value = union(enum) { int: i32 };
    const Failure = error{ Full };
    pub fn List(comptime T: type) type {
        return struct {
            pub fn add() void {}
        };
    }
    extern fn puts(s: [*]u8) c_int;
    test "saves" { const local = 1; }
    `,
    `
    2-2 constant limit exported | pub const limit: u32
    3-3 variable count | var count: u32
    5-8 struct Store exported documented | pub const Store
    6-6 field Store.size exported | size: u32
    7-7 method Store.save exported | pub fn save(self: *Store) !void
    9-9 enum Suit | const Suit
    9-9 constant Suit.hearts | hearts
    9-9 constant Suit.clubs | clubs
    10-10 struct Value | const Value
    10-10 field Value.int | int: i32
    11-11 enum Failure | const Failure
    12-16 function List exported | pub fn List(comptime T: type) type
    14-14 method List.add exported | pub fn add() void
    17-17 function puts | extern fn puts(s: [*]u8) c_int
    18-18 function test saves | test "saves"
    `,
  ));
