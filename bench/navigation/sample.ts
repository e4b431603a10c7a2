import { join } from "node:path";
import type { CodeSymbol, Project, ProjectOptions } from "../../mod.ts";
import { roleOf } from "../../src/roles.ts";
import { hashBytes } from "../../src/walk/content.ts";

/** A store outside the project, without vectors, which is deleted after use. */
export async function temporaryStore(): Promise<AsyncDisposable & { options: ProjectOptions }> {
  const folder = await Deno.makeTempDir({ prefix: "dowse-navigation-" });
  return {
    options: { storePath: join(folder, "store.db"), settings: { semantic: false } },
    [Symbol.asyncDispose]: () => Deno.remove(folder, { recursive: true }),
  };
}

/** The functions and methods of a project's source, in an order that only the seed decides. */
export async function sampleFunctions(
  project: Project,
  seed: string,
  extensions: string[],
): Promise<CodeSymbol[]> {
  const { symbols } = await project.find({ word: "*", limit: 100_000 });
  const key = ({ path, qualifiedName }: CodeSymbol): string =>
    hashBytes(new TextEncoder().encode(`${seed} ${path} ${qualifiedName}`));
  return symbols.filter(({ kind, path, startLine, endLine }) =>
    (kind === "function" || kind === "method") && endLine > startLine &&
    roleOf(path) === "source" &&
    extensions.includes(path.split(".").at(-1)!)
  ).sort((a, b) => key(a).localeCompare(key(b)));
}
