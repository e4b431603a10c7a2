/**
 * Which language a file is in, and the grammar that reads it.
 * @module
 */
import type { Grammar } from "../src/chunk/grammar.ts";
import { LANGUAGES } from "./languages.ts";

/** The language of a file that no grammar reads. */
export const PLAIN_TEXT = "text";

function tableOf(
  key: "extensions" | "aliases" | "filenames" | "interpreters",
): Map<string, string> {
  return new Map(
    Object.entries(LANGUAGES).flatMap(([name, language]) =>
      (language[key] ?? []).map((entry) => [entry, name])
    ),
  );
}

const byExtension = tableOf("extensions"), byAlias = tableOf("aliases");
const byFilename = tableOf("filenames"), byInterpreter = tableOf("interpreters");
const SHEBANG = /^#!\s*(?:\S*\/)?(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/;

/** The language that a user means by `name`, which may be an alias or an extension. */
export function languageNamed(name: string): string | undefined {
  const lower = name.toLowerCase();
  if (lower === PLAIN_TEXT || Object.hasOwn(LANGUAGES, lower)) return lower;
  return byAlias.get(lower) ?? byExtension.get(lower);
}

/**
 * The language of the file at `path`: by the user's `extensions` (with or without their dot), its
 * name, its extension, then the `#!` of its first line.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { languageOf } from "@dowse/dowse";
 *
 * assert.equal(languageOf("src/app.py"), "python");
 * assert.equal(languageOf("page.inc", { inc: "php" }), "php");
 * ```
 */
export function languageOf(
  path: string,
  extensions: Record<string, string> = {},
  firstLine = "",
): string {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  for (const ending in extensions) {
    if (name.endsWith(ending.toLowerCase().replace(/^\.?/, "."))) {
      return languageNamed(extensions[ending]) ?? PLAIN_TEXT;
    }
  }
  const dot = name.lastIndexOf(".");
  return byFilename.get(name) ?? byExtension.get(dot < 0 ? "" : name.slice(dot + 1)) ??
    byInterpreter.get(SHEBANG.exec(firstLine)?.[1] ?? "") ?? PLAIN_TEXT;
}

const grammars = new Map<string, Grammar>();

/** The grammar of `language`, if it has one. */
export async function loadGrammar(language: string): Promise<Grammar | undefined> {
  if (!grammars.has(language) && Object.hasOwn(LANGUAGES, language)) {
    grammars.set(language, (await LANGUAGES[language].load()).grammar);
  }
  return grammars.get(language);
}
