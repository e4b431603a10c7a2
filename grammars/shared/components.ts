import type { Extraction } from "../../src/chunk/extraction.ts";
import type { Grammar, Rule } from "../../src/chunk/grammar.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import { grammar as javascript } from "../javascript.ts";
import { grammar as tsx } from "../tsx.ts";
import { grammar as typescript } from "../typescript.ts";
import { defineNamespace } from "./namespaces.ts";

const DIALECTS = new Map([["ts", typescript], ["typescript", typescript], ["tsx", tsx]]);
const OWN_NAME = /(?:export default|define(?:Component|Options)\()\s*\{\s*name:\s*["']([\w-]+)["']/;

/** The whole file is the component, which is its module's default export. */
function defineComponent(node: SyntaxNode, file: Extraction): void {
  if (!node.first) return;
  const name = OWN_NAME.exec(node.text)?.[1] ?? "default";
  const doc = node.first.type === "comment" ? node.first : undefined;
  defineNamespace(node, file, { name, exported: true, signature: `<${name}>`, doc });
}

/** Reads a script of the component itself. One inside the markup belongs to the page. */
function readScript(node: SyntaxNode, file: Extraction): "skip" {
  const code = node.child("raw_text"), language = /\slang=["']?(\w+)/.exec(node.first?.text ?? "");
  if (code && node.parent?.type !== "element") {
    file.read(DIALECTS.get(language?.[1] ?? "") ?? javascript, code.start, code.end);
  }
  return "skip";
}

/** The grammar of a format that has one component a file, with `rules` of its own. */
export function componentFormat(wasm: string, rules: Record<string, Rule> = {}): Grammar {
  return { wasm, rules: { document: defineComponent, script_element: readScript, ...rules } };
}
