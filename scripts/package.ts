/**
 * `deno task package [--model DIR] [--out DIR]`: an archive for this system that needs nothing else.
 * @module
 */
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VERSION } from "../src/version.ts";
import { modelToCarry } from "./build.ts";
import { buildPortable } from "./portable.ts";
import { CHECKOUT, run, scratchFolder, script, typedPath } from "./shell.ts";

await script(async () => {
  const { values } = parseArgs({ options: { model: { type: "string" }, out: { type: "string" } } });
  const out = values.out ? typedPath(values.out) : join(CHECKOUT, "dist");
  const name = `dowse-${VERSION}-${Deno.build.target}.tar.gz`;
  using scratch = scratchFolder();
  await buildPortable(join(scratch.path, "dowse"), await modelToCarry(values.model));
  Deno.mkdirSync(out, { recursive: true });
  await run(["tar", "-czf", name, "-C", scratch.path, "dowse"], { cwd: out });
  console.log(join(out, name));
});
