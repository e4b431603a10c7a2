import { basename, join } from "node:path";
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

  const packages = [...used].sort().flatMap((id) => {
    const { name, version, localPath } = npmPackages[id];
    const read = (file: string): string => Deno.readTextFileSync(join(localPath, file)).trim();
    // An optional dependency for another system is not installed, and so not shipped.
    const files = ifPossible(() => [...Deno.readDirSync(localPath)]);
    if (!files) return [];
    const texts = files.filter((file) => file.isFile && /^(licen[cs]e|notice)/i.test(file.name))
      .map((file) => file.name).sort().map(read);
    const heading = `${name} ${version} (${JSON.parse(read("package.json")).license})`;
    return [[heading, ...texts].join("\n\n")];
  });
  return [
    `Deno ${Deno.version.deno} (MIT), copyright the Deno authors\n\n` +
    "https://github.com/denoland/deno/blob/main/LICENSE.md",
    ...model ? [`The embedding model ${basename(model.name)}, under the licence on its card`] : [],
    `Tree-sitter grammars, each under its own project's licence: ${grammars.join(", ")}`,
    ...packages,
  ].join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}
