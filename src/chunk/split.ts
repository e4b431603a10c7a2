import type { Lines } from "../lines.ts";
import type { Chunk, Definition, SymbolKind } from "./types.ts";

/** The most UTF-16 units in a chunk. */
export const MAX_CHUNK = 2400;

/** Below this size, a minor symbol shares a chunk with its neighbours. */
const MINOR_SIZE = 400;
const MINOR = new Set<SymbolKind>(["constant", "variable", "field", "macro", "key", "rule"]);

/** Blank lines, closing brackets and `end` say nothing, so they join the chunk before them. */
const FILLER = /^(?:[\s)\]};,]|end\b)*$/;

/** Cuts a file into chunks that follow its definitions, are bounded in size, and cover it. */
export function splitIntoChunks(lines: Lines, symbols: Definition[]): Chunk[] {
  const { text } = lines, chunks: Chunk[] = [];
  const sizeOf = (first: number, last: number): number =>
    lines.startOf(last + 1) - lines.startOf(first);
  const members = Map.groupBy(
    symbols.filter(({ kind, declaration, leadLine, endLine }) =>
      !(declaration || MINOR.has(kind)) || sizeOf(leadLine, endLine) >= MINOR_SIZE
    ),
    (symbol) => symbol.parent,
  );

  function add(first: number, last: number, symbol: number): void {
    for (let start = lines.startOf(first), stop = lines.startOf(last + 1); start < stop;) {
      const end = stop - start > MAX_CHUNK ? bestCut(lines, start, stop) : stop;
      const endLine = lines.lineAt(end - 1), before = chunks.at(-1);
      if (before && end - before.start <= MAX_CHUNK && FILLER.test(text.slice(start, end))) {
        before.end = end, before.endLine = endLine;
      } else chunks.push({ start, end, startLine: lines.lineAt(start), endLine, symbol });
      start = end;
    }
  }

  function cover(first: number, last: number, owner: number): void {
    let line = first;
    for (const { index, kind, leadLine, endLine } of members.get(owner) ?? []) {
      const from = Math.max(leadLine, line), to = Math.min(endLine, last);
      if (to < from) continue;
      add(line, from - 1, owner);
      const staysWhole = kind === "function" || kind === "method" || MINOR.has(kind);
      if (staysWhole && sizeOf(from, to) <= MAX_CHUNK) add(from, to, index);
      else cover(from, to, index);
      line = to + 1;
    }
    add(line, last, owner);
  }

  cover(1, lines.count, -1);
  return chunks;
}

/** Where to end a chunk of a long run: before a little-indented line, best after a blank one. */
function bestCut(lines: Lines, start: number, stop: number): number {
  const { text } = lines, limit = start + Math.min(MAX_CHUNK, Math.ceil((stop - start) * 0.65));
  let best = 0, lowest = Infinity;
  for (let line = lines.lineAt(limit); line > 1; line--) {
    const offset = lines.startOf(line);
    if (offset <= start + (best ? MAX_CHUNK / 3 : 0)) break;
    let indent = 0;
    while (text[offset + indent] === " " || text[offset + indent] === "\t") indent++;
    const opens = !"\n)]}".includes(text[offset + indent]);
    const cost = indent + (opens ? 0 : 100) + (text[offset - 2] === "\n" ? 0 : 6);
    if (cost < lowest) best = offset, lowest = cost;
  }
  if (best) return best;
  const lineEnd = lines.startOf(lines.lineAt(start) + 1);
  if (lineEnd - start <= MAX_CHUNK) return lineEnd;
  const space = text.slice(start, limit).lastIndexOf(" ");
  if (space > MAX_CHUNK / 3) return start + space + 1;
  return text.codePointAt(limit - 1)! > 0xffff ? limit - 1 : limit;
}
