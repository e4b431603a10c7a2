import { checkSymbols } from "./check.ts";

Deno.test("TOML symbols", () =>
  checkSymbols(
    "toml",
    `
    site.name = "secret"
    # The app.
    [tool."app"]
    timeout = { read = 1 }

    # A program.
    [[bin]]
    paths = ["a"]
    `,
    `
    1-1 key site.name exported | site.name
    3-4 key tool.app exported documented | tool.app
    4-4 key tool.app.timeout exported | timeout
    4-4 key tool.app.timeout.read exported | read
    7-8 key bin exported documented | bin
    8-8 key bin.paths exported | paths
    `,
  ));
