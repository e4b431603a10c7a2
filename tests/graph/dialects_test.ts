import { checkCalls } from "./check.ts";

Deno.test("Ruby tells methods of a class from those of its instances", () =>
  checkCalls(`
    ## store.rb
    module Data
      def wipe; end
      def self.drop; end
      class Store
        def flush = wipe
    #               ^ name-only
      end
    end
    ## cache.rb
    module Data
      class Cache < Store
        include Data
        Data.drop
    #        ^ resolved store.rb#Data.drop
        Cache.drop
    #         ^ name-only
        def run = flush
    #             ^ resolved store.rb#Data.Store.flush
      end
    end
    Data::Store.new.flush
    #               ^ resolved store.rb#Data.Store.flush
    ## shop.rb
    require_relative "store"
    class Shop
      def self.open; end
      def save; end
      def run(other)
        save; other.save; Shop.open; ENV["HOME"]
    #   ^ resolved shop.rb#Shop.save, name-only
    #                          ^ resolved shop.rb#Shop.open
    #                                     ^ env
      end
      def hide(save) = save
    #                  ^ nothing
      def wrong = open
    #             ^ name-only
    end`));

Deno.test("PHP follows namespaces, use and declared types", () =>
  checkCalls(`
    //# Store.php
    <?php namespace App\\Data;
    class Store { function save() {} static function open(): static {} }
    //# Shop.php
    <?php namespace App;
    use App\\Data\\Store as Db;
    class Shop {
      function __construct(private Db $db) {}
      function save($any) {
        $this->db->save();
    //             ^ resolved Store.php#Store.save
        $any->save(); getenv('HOME');
    //        ^ name-only
    //                        ^ env
        $db = Db::open(); $db->save();
    //            ^ resolved Store.php#Store.open
    //                         ^ resolved Store.php#Store.save
      }
    }`));

Deno.test("Kotlin follows imports, declared types and extensions", () =>
  checkCalls(`
    //# store.kt
    package data
    class Store {
      fun save() {}
    }
    fun Store.wipe(hard: Boolean = false) { save() }
    //                                      ^ resolved store.kt#Store.save
    fun load(): Store = Store()
    //# shop.kt
    package shop
    import data.*
    fun run(store: Store) { store.wipe(); load().save(); System.getenv("HOME") }
    //                            ^ resolved store.kt#Store.wipe
    //                                           ^ resolved store.kt#Store.save
    //                                                                  ^ env
    fun hide(load: () -> Unit) { load() }
    //                           ^ name-only`));

Deno.test("Swift finds members in the extensions of other files", () =>
  checkCalls(`
    //# store.swift
    class Store { func save() {} }
    //# more.swift
    extension Store {
      func wipe() { self.save(); getenv("HOME") }
    //                   ^ resolved store.swift#Store.save
    //                                   ^ env
      func hide(save: () -> Void) { save(); wipe() }
    //                              ^ name-only
    //                                      ^ resolved more.swift#Store.wipe
    }`));

Deno.test("Scala follows packages and imports", () =>
  checkCalls(`
    //# store.scala
    package data
    class Store { def save(n: Int): Unit = () }
    //# shop.scala
    package shop
    import data.Store
    class Shop(store: Store) {
      def run(): Unit = { store.save(1); sys.env("HOME") }
    //                          ^ resolved store.scala#Store.save
    //                                            ^ env
      def again(): Unit = this.run()
    //                         ^ resolved shop.scala#Shop.run
      def hide(run: () => Unit): Unit = run()
    //                                  ^ name-only
    }`));

Deno.test("Dart follows imports, prefixes and chains", () =>
  checkCalls(`
    //# pubspec.yaml
    name: shop
    //# lib/store.dart
    class Store { void save() {} }
    Store open() => Store();
    //# bin/main.dart
    import 'package:shop/store.dart' as data;
    import '../lib/store.dart';
    void run() { data.open().save(); Platform.environment['HOME']; }
    //                       ^ resolved lib/store.dart#Store.save
    //                                                     ^ env
    void hide(open, any) { open(); any.save(); }
    //                     ^ name-only
    //                                 ^ name-only`));

Deno.test("Elixir follows aliases, pipes and arities", () =>
  checkCalls(`
    ## store.ex
    defmodule Shop.Store do
      def save(a), do: save(a, 1)
      def save(a, b), do: {a, b}
    end
    ## shop.ex
    defmodule Shop do
      alias Shop.Store
      def run(any) do
        1 |> Store.save(2)
    #              ^ resolved store.ex#Shop.Store.save:3
        any.save(1); run(System.get_env("HOME"))
    #       ^ name-only
    #                ^ resolved shop.ex#Shop.run
    #                                    ^ env
      end
    end`));

Deno.test("Haskell follows imports, and local bindings hide them", () =>
  checkCalls(`
    --# src/Data/Store.hs
    module Data.Store (save) where
    save x = x
    --# src/Main.hs
    import qualified Data.Store as S
    import Data.Store (save)
    run x = S.save (getEnv "HOME")
    --        ^ resolved src/Data/Store.hs#save
    --                      ^ env
    plain x = save (run x)
    --        ^ resolved src/Data/Store.hs#save
    --              ^ resolved src/Main.hs#run
    hide x = save x where save y = y
    --       ^ name-only`));

Deno.test("Lua follows require and the table that a module returns", () =>
  checkCalls(`
    --# lua/shop/store.lua
    local M = {}
    function M.open() end
    function M:save() self.open() end
    --                     ^ resolved lua/shop/store.lua#M.open
    return M
    --# main.lua
    local store = require "shop.store"
    local function run() store.open(os.getenv("HOME")) end
    --                         ^ resolved lua/shop/store.lua#M.open
    --                                         ^ env
    local function hide(store) store.open(run()) end
    --                               ^ name-only
    --                                    ^ resolved main.lua#run`));

Deno.test("Zig follows @import and declared types", () =>
  checkCalls(`
    //# store.zig
    pub const Store = struct {
        const Self = @This();
        pub fn save(self: *Self) void { self.flush(); }
    //                                       ^ resolved store.zig#Store.flush
        fn flush(_: Self) void {}
    };
    //# main.zig
    const data = @import("store.zig");
    fn run(store: *data.Store) void { store.save(); std.posix.getenv("HOME"); }
    //                                      ^ resolved store.zig#Store.save
    //                                                                ^ env
    fn other(any: anytype) void { any.save(); }
    //                                ^ name-only`));

Deno.test("a shell script sees the functions of what it sources", () =>
  checkCalls(`
    ## lib.sh
    save() { :; }
    ## other.sh
    wipe() { :; }
    ## main.sh
    source "$(dirname "$0")/lib.sh"
    OWN=1
    : ; save \${HOME} \${OWN}; wipe
    #   ^ resolved lib.sh#save
    #          ^ env
    #                  ^ nothing
    #                        ^ name-only`));
