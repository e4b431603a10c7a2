/**
 * Modules that a declaration file describes, as in `declare module "name" { … }`.
 * @module
 */
import type { FactsBuilder } from "../../src/chunk/facts/builder.ts";
import type { Draft } from "../../src/chunk/facts/scope.ts";
import { AMBIENT } from "../../src/chunk/facts/terms.ts";
import type { SyntaxNode } from "../../src/chunk/syntax_node.ts";
import { keyText } from "./terms.ts";

/** Whether the file of a `declare module` is no module itself. If it is one, the block augments. */
export function isScript(block: SyntaxNode): boolean {
  const program = block.parent?.parent;
  return program?.type === "program" && !program.child("import_statement", "export_statement");
}

/** Makes `module` what its specifier means where no file has it, and where this file does. */
export function declareAmbient(specifier: SyntaxNode, module: Draft, facts: FactsBuilder): void {
  const holder = facts.entity("module", undefined);
  holder.at = specifier.end, holder.space = AMBIENT;
  facts.define(holder, keyText(specifier), module);
  facts.file.bases.push(module);
}
