import type { Defined, Extraction } from "../../src/chunk/extraction.ts";
import { SyntaxNode } from "../../src/chunk/syntax_node.ts";

/** More than any signature keeps. */
const MAX_HEAD = 1000;

/** The source from `from` up to `stop`, or else to its own end, as a signature. */
export function head(from: SyntaxNode, stop?: SyntaxNode | number): string {
  let end = typeof stop === "number" ? stop : stop?.start ?? from.end;
  if (typeof stop === "object") {
    for (let before = stop.previous; before?.type.includes("comment"); before = before.previous) {
      end = before.start;
    }
  }
  const { text } = from.tree;
  end = Math.min(end, from.start + MAX_HEAD);
  while (end > from.start && " \t\n:;={".includes(text[end - 1])) end--;
  return text.slice(from.start, end);
}

/** The first child of `node`, named or not, that is neither a comment nor of one of `types`. */
export function firstBut(node: SyntaxNode, ...types: string[]): SyntaxNode | undefined {
  for (let child = node.id + 1; child < node.after;) {
    const found = new SyntaxNode(node.tree, child), { type } = found;
    if (!types.includes(type) && !type.includes("comment")) return found;
    child = found.after;
  }
}

/** Defines the several names of one node side by side, where `define` would nest them. */
export function defineEach(node: SyntaxNode, file: Extraction, all: Defined[], from = 0): void {
  if (from + 1 < all.length) file.onExit(node, () => defineEach(node, file, all, from + 1));
  if (from < all.length) file.define(node, all[from]);
}

/** Gives a function that returns the state which rules keep for a file, made on first use. */
export function perFile<State, File extends object = Extraction>(
  create: (file: File) => State,
): (file: File) => State {
  const states = new WeakMap<File, State>();
  return (file) => states.get(file) ?? states.set(file, create(file)).get(file)!;
}
