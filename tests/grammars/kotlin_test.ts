import { checkSymbols } from "./check.ts";

Deno.test("Kotlin symbols", () =>
  checkSymbols(
    "kotlin",
    `
    package shop
    /** The most. */
    const val LIMIT: Int = 10
    /** Keeps things. */
    @Entity
    data class Store(val path: String = "x", size: Int) : Base() {
        private var count by lazy { 0 }
        val full: Boolean get() = true
        constructor(n: Int) : this("") { val local = 1 }
        init { val local = 2 }
        @Throws(A::class)
        fun save(item: Item): Unit { val local = 1 }
        companion object {
            fun open() = Store()
        }
    }
    interface Saves {
        fun save()
    }
    enum class Suit { HEARTS(1), CLUBS }
    annotation class Marker
    internal object Registry
    typealias Id = String
    fun <T> List<T>.second(): T = this[1]
    val String?.size: Int get() = 1
    fun interface Listener {
        fun on(cause: Throwable? = null)
    }
    /** A task. */
    @OptIn(A::class)
    @Required(B::class)
    public interface Job
    `,
    `
    3-3 constant LIMIT exported documented | const val LIMIT: Int
    5-16 class Store exported documented | data class Store(val path: String = ..., size: Int) : Base()
    6-6 field Store.path exported | val path: String
    7-7 field Store.count | private var count
    8-8 field Store.full exported | val full: Boolean
    9-9 method Store.constructor exported | constructor(n: Int)
    11-12 method Store.save exported | fun save(item: Item): Unit
    14-14 method Store.open exported | fun open()
    17-19 interface Saves exported | interface Saves
    18-18 method Saves.save exported | fun save()
    20-20 enum Suit exported | enum class Suit
    20-20 constant Suit.HEARTS exported | HEARTS
    20-20 constant Suit.CLUBS exported | CLUBS
    21-21 annotation Marker exported | annotation class Marker
    22-22 class Registry exported | internal object Registry
    23-23 type Id exported | typealias Id
    24-24 function List.second exported | fun <T> List<T>.second(): T
    25-25 constant String.size exported | val String?.size: Int
    26-28 interface Listener exported | fun interface Listener
    27-27 method Listener.on exported | fun on(cause: Throwable? = ...)
    30-32 interface Job exported documented | public interface Job
    `,
  ));
