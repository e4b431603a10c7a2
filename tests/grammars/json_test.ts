import { checkSymbols } from "./check.ts";

Deno.test("JSON symbols", () =>
  checkSymbols(
    "json",
    `
    {
      // The tool.
      "tool": { "timeout": 5, "steps": [{ "run": "secret" }], },
      bare: 'secret',
    }
    `,
    `
    3-3 key tool exported documented | tool
    3-3 key tool.timeout exported | timeout
    3-3 key tool.steps exported | steps
    3-3 key tool.steps.run exported | run
    4-4 key bare exported | bare
    `,
  ));
