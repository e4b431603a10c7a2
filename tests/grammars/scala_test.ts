import { checkSymbols } from "./check.ts";

Deno.test("Scala symbols", () =>
  checkSymbols(
    "scala",
    `
    package shop
    /** Keeps things. */
    @deprecated
    case class Store(path: String, private val size: Int = 1) extends Base {
      private[shop] val limit: Int = 10
      var count = 0
      def save(item: Item): Unit = { val local = 1 }
    }
    trait Saves {
      type Item
      val name: String
      def save(): Unit
    }
    object Store:
      /** Opens. */
      private def open = 1
      /** Second. */
      given order: Ordering[Store] = ???
      given Show[Store] with
        def show = ""
    enum Suit:
      case Hearts, Clubs
      case Other(n: Int)
    extension (store: Store)
      def full: Boolean = true
    type Id = String
    package object util { val (a, b) = (1, 2) }
    `,
    `
    3-8 class Store exported documented | case class Store(path: String, private val size: Int = ...) extends Base
    4-4 field Store.path exported | path: String
    4-4 field Store.size | private val size: Int
    5-5 field Store.limit exported | private[shop] val limit: Int
    6-6 field Store.count exported | var count
    7-7 method Store.save exported | def save(item: Item): Unit
    9-13 trait Saves exported | trait Saves
    10-10 type Saves.Item exported | type Item
    11-11 field Saves.name exported | val name: String
    12-12 method Saves.save exported | def save(): Unit
    14-20 class Store exported | object Store
    16-16 method Store.open documented | private def open
    18-18 field Store.order exported documented | given order: Ordering[Store]
    19-20 impl Store.Show[Store] exported | given Show[Store] with
    20-20 method Store.Show[Store].show exported | def show
    21-23 enum Suit exported | enum Suit
    22-22 constant Suit.Hearts exported | Hearts
    22-22 constant Suit.Clubs exported | Clubs
    23-23 class Suit.Other exported | Other(n: Int)
    23-23 field Suit.Other.n exported | n: Int
    24-25 impl Store exported | extension (store: Store)
    25-25 method Store.full exported | def full: Boolean
    26-26 type Id exported | type Id
    27-27 module util exported | package object util
    `,
  ));
