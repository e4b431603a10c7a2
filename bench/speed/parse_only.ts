/**
 * The floor of indexing: parses the code below the current folder on one core, and keeps nothing.
 * @module
 */
import { loadGrammar } from "../../grammars/mod.ts";
import { parserFor, startParser } from "../../src/chunk/parser.ts";
import { defaultSettings } from "../../src/config/keys.ts";
import { listFiles, readSource } from "../../src/walk/mod.ts";

const root = Deno.realPathSync("."), settings = defaultSettings();
await startParser();
for (const { path, language } of (await listFiles(root, settings)).files) {
  const grammar = await loadGrammar(language);
  if (!grammar || settings.non_code_languages.includes(language)) continue;
  const source = readSource(root, path, settings);
  if ("text" in source) parserFor(grammar.wasm).parser.parse(source.text)?.delete();
}
