import { checkSymbols } from "./check.ts";

Deno.test("Rust symbols", () =>
  checkSymbols(
    "rust",
    `
    /// Holds items.
    #[derive(Debug)]
    pub struct Store<T> { pub items: Vec<T>, size: usize }
    pub enum Shape { Dot, Line { length: u8 } = 2 }
    pub trait Save { type Out; fn save(&self); }
    impl<T> Store<T> {
        /// Makes one.
        pub(crate) async fn new() -> Self { const LOCAL: u8 = 1; }
        fn grow(&mut self) {}
    }
    impl<T> Save for &mut crate::Store<T> { fn save(&self) {} }
    pub const KEY: &str = "secret";
    type Id = u64;
    #[macro_export]
    macro_rules! square { ($x:expr) => { $x * $x }; }
    mod disk;
    when_enabled! {
        /// Starts it.
        pub fn start() {}
    }
    mod tests { fn saves() {} }
    `,
    `
    2-3 struct Store exported documented | pub struct Store<T>
    3-3 field Store.items exported | pub items: Vec<T>
    3-3 field Store.size | size: usize
    4-4 enum Shape exported | pub enum Shape
    4-4 constant Shape.Dot exported | Dot
    4-4 constant Shape.Line exported | Line
    4-4 field Shape.Line.length exported | length: u8
    5-5 trait Save exported | pub trait Save
    5-5 type Save.Out exported | type Out
    5-5 method Save.save exported | fn save(&self)
    6-10 impl Store exported | impl<T> Store<T>
    8-8 method Store.new exported documented | pub(crate) async fn new() -> Self
    9-9 method Store.grow | fn grow(&mut self)
    11-11 impl Store exported | impl<T> Save for &mut crate::Store<T>
    11-11 method Store.save exported | fn save(&self)
    12-12 constant KEY exported | pub const KEY: &str
    13-13 type Id | type Id
    14-15 macro square exported | macro_rules! square
    16-16 module disk | mod disk
    19-19 function start exported documented | pub fn start()
    21-21 module tests | mod tests
    21-21 function tests.saves | fn saves()
    `,
  ));
