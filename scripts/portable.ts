/**
 * A build with Deno itself and a launcher beside it: what `package` archives and `install` places.
 * @module
 */
import { join } from "node:path";
import type { ModelLocation } from "../src/embed/model_files.ts";
import { runtimeFlags } from "../src/self_command.ts";
import { build } from "./build.ts";

const WINDOWS = Deno.build.os === "windows";

/** The launcher's file name. */
export const LAUNCHER: string = WINDOWS ? "dowse.cmd" : "dowse";

/** In every launcher, so that `install` replaces no other program of the same name. */
export const MARK = "Starts dowse with its own copy of Deno.";

/** Writes a launcher for the build at `top`, or else for the one in whose `bin` it lies. */
export function writeLauncher(path: string, top?: string): void {
  const flags = ["run", "--no-config", "--no-remote", "--no-npm", ...runtimeFlags()].join(" ");
  const lines = WINDOWS
    ? [
      "@echo off",
      `rem ${MARK}`,
      "setlocal",
      "set DENO_NO_UPDATE_CHECK=1",
      `set "top=${top?.replaceAll("%", "%%") ?? "%~dp0.."}"`,
      `"%top%\\runtime\\deno.exe" ${flags} "%top%\\lib\\cli.js" %*`,
    ]
    : [
      "#!/bin/sh",
      `# ${MARK}`,
      ...top ? [`top='${top.replaceAll("'", `'\\''`)}'`] : [
        "case $0 in */*) self=$0 ;; *) self=./$0 ;; esac",
        'if [ -L "$self" ]; then self=$(readlink -f "$self"); fi',
        'top=$(CDPATH= cd -P "${self%/*}/.." && pwd)',
      ],
      `DENO_NO_UPDATE_CHECK=1 exec "$top/runtime/deno" ${flags} "$top/lib/cli.js" "$@"`,
    ];
  Deno.writeTextFileSync(path, [...lines, ""].join(WINDOWS ? "\r\n" : "\n"), { mode: 0o755 });
}

/** At each start, Deno reads every module that it can see an `import()` of, needed or not. */
function hideLazyImports(lib: string): void {
  for (const { name } of [...Deno.readDirSync(lib)].filter(({ name }) => name.endsWith(".js"))) {
    const text = Deno.readTextFileSync(join(lib, name));
    const hidden = text.replace(/\bimport\(("\.\/[^"]+")\)/g, "import(String($1))");
    Deno.writeTextFileSync(join(lib, name), hidden);
  }
}

/** Builds a folder that runs anywhere on this system, as `bin/dowse`. */
export async function buildPortable(folder: string, model?: ModelLocation): Promise<void> {
  await build(folder, model);
  hideLazyImports(join(folder, "lib"));
  for (const name of ["runtime", "bin"]) Deno.mkdirSync(join(folder, name));
  Deno.copyFileSync(Deno.execPath(), join(folder, "runtime", WINDOWS ? "deno.exe" : "deno"));
  writeLauncher(join(folder, "bin", LAUNCHER));
}
