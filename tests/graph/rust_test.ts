import { checkCalls } from "./check.ts";

Deno.test("rust: modules, workspaces, impl blocks, traits and macro input", () =>
  checkCalls(`
    //# Cargo.toml
    [workspace.dependencies]
    shop-core = { path = "core" }
    //# core/Cargo.toml
    [package]
    name = "shop-core"
    //# core/src/lib.rs
    mod open;
    pub mod store;
    pub use crate::open::open;
    pub use store::*;
    //# core/src/open.rs
    use super::store::Store;
    pub async fn open() -> Result<Box<Store>, ()> { Ok(Box::new(Store::new())) }
    //                                                                 ^ external, resolved core/src/store/mod.rs#Store.new
    pub fn parse() {}
    impl Store { pub fn rows(&self) -> Vec<crate::Row> { vec![] } }
    //# core/src/store/mod.rs
    pub trait Saver { fn save(&self); }
    pub struct Store { pub rows: u8 }
    pub struct Row;
    pub enum Change { Gone(Row) }
    impl Row { pub fn id(&self) -> u8 { 0 } }
    impl Store { pub fn new() -> Self { Self { rows: 0 } } }
    impl Saver for Store { fn save(&self) {} }
    //# app/Cargo.toml
    [package]
    name = "app"
    [dependencies]
    shop-core.workspace = true
    toml = "1"
    //# app/src/main.rs
    use shop_core::{open, Change, Saver};
    use toml::parse;
    async fn run<S>(saver: &S, change: Change) -> Option<()> where S: Saver {
        let store = open().await.ok()?;
        //          ^ resolved core/src/open.rs#open
        store.save();
        //    ^ resolved core/src/store/mod.rs#Store.save
        saver.save();
        //    ^ resolved core/src/store/mod.rs#Saver.save, dispatch core/src/store/mod.rs#Store.save
        assert!(store.rows().iter().any(|row| row.id() > 0));
        //            ^ resolved core/src/open.rs#Store.rows
        //                                        ^ resolved core/src/store/mod.rs#Row.id
        match change { Change::Gone(row) => row.id() };
        //                                      ^ resolved core/src/store/mod.rs#Row.id
        let store = parse(std::env::var("MODE"));
        //          ^ external
        //                               ^ env
        store.save()
        //    ^ name-only
    }
  `));
