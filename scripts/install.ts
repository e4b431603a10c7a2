/**
 * `deno task install [--model DIR]`: a `dowse` command that needs neither this checkout nor Deno.
 * @module
 */
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { exists, ifPossible } from "../src/real_path.ts";
import { modelToCarry } from "./build.ts";
import { buildPortable, LAUNCHER, MARK, writeLauncher } from "./portable.ts";
import { script, typedPath } from "./shell.ts";

function refuseForeign(path: string, launcher: string): void {
  if (!exists(path) || ifPossible(() => Deno.readTextFileSync(launcher))?.includes(MARK)) return;
  throw new Error(`Cannot replace ${path}: this installer did not make it. Move it away first.`);
}

await script(async () => {
  const { values } = parseArgs({ options: { model: { type: "string" } } });
  // As for `deno install`, the root may be given with or without its `bin`.
  const given = typedPath(Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno"));
  const root = basename(given) === "bin" ? dirname(given) : given;
  const bin = join(root, "bin"), command = join(bin, LAUNCHER), top = join(root, "lib", "dowse");
  refuseForeign(command, command);
  refuseForeign(top, join(top, "bin", LAUNCHER));

  const model = values.model ? await modelToCarry(values.model) : undefined;
  for (const folder of [bin, dirname(top)]) Deno.mkdirSync(folder, { recursive: true });
  const work = Deno.makeTempDirSync({ dir: dirname(top), prefix: ".dowse-" });
  try {
    await buildPortable(join(work, "new"), model);
    if (exists(top)) Deno.renameSync(top, join(work, "old"));
    Deno.renameSync(join(work, "new"), top);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  writeLauncher(command, top);
  console.log(`Installed ${command}`);
  if (!Deno.env.get("PATH")?.split(delimiter).includes(bin)) {
    console.log(`Add ${bin} to your PATH.`);
  }
});
