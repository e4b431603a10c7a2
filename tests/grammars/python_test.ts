import { checkSymbols } from "./check.ts";

Deno.test("Python symbols", () =>
  checkSymbols(
    "python",
    `
    LIMIT = 10
    class Store(Base):
        # Writes it all.
        @retry
        def save(self, item: Item) -> None:  # noqa
            local = 1
        def _drop(self):
            """Forgets."""
    `,
    `
    1-1 constant LIMIT exported | LIMIT
    2-8 class Store exported | class Store(Base)
    4-6 method Store.save exported documented | def save(self, item: Item) -> None
    7-8 method Store._drop documented | def _drop(self)
    `,
  ));
