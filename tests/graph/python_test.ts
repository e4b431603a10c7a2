import assert from "node:assert/strict";
import { tempTree } from "../support.ts";
import { checkCalls, openPlain } from "./check.ts";

Deno.test("python: every form of import leads to the definition", () =>
  checkCalls(`
    ## src/shop/__init__.py
    from .store import save as keep
    from .star import *
    from . import store
    ## src/shop/store.py
    def save(): ...
    def parse(): ...
    alias = save
    ## src/shop/star.py
    __all__ = ["listed"]
    def listed(): ...
    def unlisted(): ...
    ## src/shop/plugins/extra.py
    from ..store import save
    def run():
        save()
        # ^ resolved src/shop/store.py#save
    ## tests/test_shop.py
    import shop.plugins.extra
    import shop.store as st
    from shop import *
    from yaml import parse
    import os
    shop.keep()
    #    ^ resolved src/shop/store.py#save
    shop.plugins.extra.run()
    #                  ^ resolved src/shop/plugins/extra.py#run
    st.alias()
    #  ^ resolved src/shop/store.py#save
    listed()
    # ^ resolved src/shop/star.py#listed
    unlisted()
    # ^ name-only
    parse()
    # ^ external
    print(os.environ["HOME"], config.get("port"))
    # ^ external
    #                 ^ env
    #                                     ^ key
  `));

Deno.test("python: receivers are followed, and a matching name is not", () =>
  checkCalls(`
    ## store.py
    class Base:
        def save(self): ...
        @classmethod
        def make(cls): return cls()
    class Store(Base):
        def save(self):
            super().save()
            #       ^ resolved store.py#Base.save
        @property
        def rows(self) -> "list[Row]": ...
        def __enter__(self): return self
    class Other(Base):
        def close(self):
            self.save()
            #    ^ resolved store.py#Base.save
    class Row:
        def drop(self): ...
    ## shop.py
    from typing import Optional
    from store import Base, Store, Row
    class Shop:
        def __init__(self, backup: Optional[Base], anything):
            self.store = Store()
            #            ^ construct resolved store.py#Store
            self.backup = backup
            self.anything = anything
        def save(self):
            self.store.save()
            #          ^ resolved store.py#Store.save
            self.backup.save()
            #           ^ resolved store.py#Base.save, dispatch store.py#Store.save
            self.anything.save()
            #             ^ name-only
            with Store.make() as store:
                for row in store.rows:
                    row.drop()
                    #   ^ resolved store.py#Row.drop
    def helper(): ...
    def shadowed(helper, thing):
        helper()
        # ^ name-only
        if isinstance(thing, Row):
            thing.drop()
            #     ^ resolved store.py#Row.drop
        thing.drop()
        #     ^ name-only
    def reassigned():
        thing = Row()
        thing = Store()
        thing.save()
        #     ^ resolved store.py#Store.save
    @helper
    # ^ decorator resolved shop.py#helper
    def decorated(row: Row):
        #              ^ type resolved store.py#Row
        return map(helper, [])
        #          ^ value resolved shop.py#helper
  `));

Deno.test("python: cycles of bases, aliases and stars end", () =>
  checkCalls(`
    ## a.py
    from b import *
    class Loop(Loop): ...
    x = y
    y = x
    Loop().run()
    #      ^ name-only
    missing(x())
    # ^ name-only
    ## b.py
    from a import *
  `));

Deno.test("a file indented too deep for the scanner is refused before it is parsed", async () => {
  const nested = (levels: number) =>
    Array.from({ length: levels }, (_, at) => `${" ".repeat(at)}if a:\n`).join("") +
    `${" ".repeat(levels)}x = f"{a}"\n`;
  using tree = tempTree({ "deep.py": nested(520), "fine.py": nested(300) });
  await using project = await openPlain(tree.root);
  const { unparsed } = await project.index();
  assert.deepEqual(unparsed.map(({ path }) => path), ["deep.py"]);
  assert.match(JSON.stringify(unparsed), /levels of indentation/);
});
