import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ModelLocation } from "../src/embed/model_files.ts";
import { ifPossible } from "../src/real_path.ts";
import { run } from "./shell.ts";

interface Graph {
  modules: { npmPackage?: string }[];
  npmPackages: Record<
    string,
    { name: string; version: string; dependencies: string[]; localPath: string }
  >;
}

function textsIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)]
    .filter(({ name, isDirectory }) => !isDirectory && /^(licen[cs]e|notice|copying)/i.test(name))
    .map(({ name }) => name).sort()
    .map((name) => Deno.readTextFileSync(join(folder, name)).trim());
}

/** A heading with its licence texts, or with `lack` if there are none. */
function notice(heading: string, texts: string[], lack: string): string {
  return [heading, ...texts.length > 0 ? texts : [`MISSING: ${lack}`]].join("\n\n");
}

function packageNotice(folder: string): string[] {
  const manifest = ifPossible(() => Deno.readTextFileSync(join(folder, "package.json")));
  // An optional dependency for another system is not installed, and so not shipped.
  if (!manifest) return [];
  const { name, version, license } = JSON.parse(manifest);
  const lack = "The package carries no licence text.";
  return [notice(`${name} ${version} (${license})`, textsIn(folder), lack)];
}

function modelNotice({ name, folder }: ModelLocation): string {
  const card = ifPossible(() => Deno.readTextFileSync(join(folder, "README.md")));
  const licence = card?.match(/^license: *(.+)$/m)?.[1].trim() ?? "see its model card";
  const heading = `The embedding model ${basename(name)} (${licence})`;
  return notice(heading, textsIn(folder), "The model's folder holds no licence text.");
}

/** The notices of all that a build of the folder `sources` holds besides dowse itself. */
export async function licences(
  sources: string,
  grammars: string[],
  model?: ModelLocation,
): Promise<string> {
  const info = await run([Deno.execPath(), "info", "--json", "cli.ts"], { cwd: sources });
  const { modules, npmPackages }: Graph = JSON.parse(info);
  const used = new Set(modules.flatMap(({ npmPackage }) => npmPackage ?? []));
  for (const id of used) {
    for (const dependency of npmPackages[id].dependencies) used.add(dependency);
  }

  const packages = [...used].sort().flatMap((id) => packageNotice(npmPackages[id].localPath));
  const grammarPackage = dirname(fileURLToPath(import.meta.resolve("tree-sitter-wasm")));
  return [
    notice(
      `Deno ${Deno.version.deno} (MIT), copyright the Deno authors`,
      [],
      "Its text, and those of the libraries built into Deno, such as V8 and SQLite, are not " +
        "included. See https://github.com/denoland/deno/blob/main/LICENSE.md",
    ),
    ...model ? [modelNotice(model)] : [],
    notice(
      `Tree-sitter grammars: ${grammars.join(", ")}`,
      [],
      "Their texts are not included. Each is under its own project's licence, which the package " +
        "that they come from, tree-sitter-wasm, does not carry. That package's own follows.",
    ),
    ...new Set([...packageNotice(grammarPackage), ...packages]),
  ].join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}
