import { checkSymbols } from "./check.ts";

Deno.test("Bash symbols", () =>
  checkSymbols(
    "bash",
    `
    #!/bin/bash
    LIMIT=10
    export TOKEN="secret" other
    readonly name=x
    DEBUG=1 run
    # Writes.
    save() { local a=1; b=2; }
    function _drop { :; }
    alias ll='ls -l' -- la="x"
    if true; then LIMIT=11; fi
    @test "saves a file" {
      local_only=1
    }
    `,
    `
    2-2 constant LIMIT exported | LIMIT
    3-3 constant TOKEN exported | export TOKEN
    4-4 constant name exported | readonly name
    7-7 function save exported documented | save()
    8-8 function _drop exported | function _drop
    9-9 macro ll exported | alias ll
    11-13 function saves a file | @test "saves a file"
    `,
  ));
