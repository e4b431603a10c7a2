import type { StoredChunk } from "../store/layouts.ts";
import { symbolsAround } from "../store/search_symbols.ts";
import type { StoredSymbol } from "../store/symbols.ts";
import { nameField, TYPE } from "../terms/field_ids.ts";
import { chunksOfFile } from "./corpus.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Mark, type Marker, shareOn } from "./marks.ts";
import { nameOf, overlap } from "./names.ts";
import type { Candidate } from "./rank.ts";
import { linesOf } from "./texts.ts";

/** The lines that a hit stands for. */
export interface Location {
  /** The definition that they are, or lie in. */
  symbol: StoredSymbol | undefined;
  startLine: number;
  endLine: number;
  /** Whether they are the whole definition. */
  whole: boolean;
  chunk: StoredChunk;
  marks: Mark[];
}

/** A small definition stands for its chunk if it holds this much of what matches there. */
const MOST = 0.6;

function isContainer(symbol: StoredSymbol): boolean {
  return nameField(symbol) === TYPE || symbol.kind === "impl";
}

/** A definition, with its comment if a line of that matches better than any line of the code. */
function wholeOf(symbol: StoredSymbol, chunk: StoredChunk, marks: Mark[]): Location {
  let comment = 0, code = 0;
  for (const line of new Set(marks.map(({ line }) => line))) {
    if (line < symbol.leadLine || line > symbol.endLine) continue;
    if (line < symbol.startLine) comment = Math.max(comment, shareOn(marks, line, line));
    else code = Math.max(code, shareOn(marks, line, line));
  }
  const startLine = comment > code ? symbol.leadLine : symbol.startLine;
  return { symbol, startLine, endLine: symbol.endLine, whole: true, chunk, marks };
}

/** The definitions in a chunk that answer the query, the best first; else the chunk's own lines. */
export function locate(inquiry: Inquiry, marker: Marker, candidate: Candidate): Location[] {
  const { snapshot, scope, keywords } = inquiry, { file, index, evidence } = candidate;
  const chunk = chunksOfFile(file, snapshot.store)[index], lines = linesOf(snapshot, file);
  const marks = lines ? marker(lines, chunk.start, chunk.end) : [];
  const whole = (symbol: StoredSymbol): Location => wholeOf(symbol, chunk, marks);
  const shareOf = (symbol: StoredSymbol): number => shareOn(marks, symbol.leadLine, symbol.endLine);
  const nameScore = (symbol: StoredSymbol): number => {
    const { ofQuery, ofName } = overlap(nameOf(symbol.name), keywords, "chunkShare");
    return ofQuery * (1 + ofName) +
      (evidence?.exactness && evidence.symbol?.id === symbol.id ? 9 : 0);
  };
  const bestFirst = (symbols: StoredSymbol[]) =>
    symbols.filter((symbol) => shareOf(symbol) > 0 || symbol.id === evidence?.symbol?.id)
      .map((symbol) => ({ symbol, score: shareOf(symbol) + nameScore(symbol) }))
      .sort((a, b) =>
        b.score - a.score || a.symbol.endLine - b.symbol.endLine || b.symbol.index - a.symbol.index
      );

  const passing = scope.definitions?.(file).get(index);
  if (passing) {
    const matching = bestFirst(passing).map(({ symbol }) => symbol);
    return (matching.length > 0 || marks.length > 0 ? matching : passing.slice(-1)).map(whole);
  }
  if (
    evidence?.symbol && !isContainer(evidence.symbol) && evidence.symbol.index === chunk.symbol &&
    !evidence.exactness
  ) {
    return [whole(evidence.symbol)];
  }
  const around = symbolsAround(snapshot.store, file.id, chunk.startLine, chunk.endLine);
  const owner = around.find((symbol) => symbol.index === chunk.symbol);
  const inner = bestFirst(around.filter((symbol) => symbol.index > chunk.symbol));
  const others = inner.filter(({ symbol }) => nameScore(symbol) > 0).map(({ symbol }) =>
    whole(symbol)
  );
  if (evidence?.symbol && evidence.exactness) return [whole(evidence.symbol), ...others];
  if (owner && !isContainer(owner)) return [whole(owner), ...others];

  const opens = owner && chunk.startLine <= owner.startLine, [best] = inner;
  const firstInner = around.find((symbol) => symbol.index > chunk.symbol)?.leadLine ?? Infinity;
  const ofHead = opens ? shareOn(marks, owner.leadLine, firstInner - 1) + nameScore(owner) : 0;
  if (best?.score > ofHead && shareOf(best.symbol) >= MOST * shareOn(marks, 1, Infinity)) {
    return [whole(best.symbol), ...others];
  }
  if (opens && owner.kind !== "module") return [whole(owner), ...others];
  let { startLine, endLine } = chunk;
  while (startLine < endLine && lines?.slice(startLine).trim() === "") startLine++;
  while (startLine < endLine && lines?.slice(endLine).trim() === "") endLine--;
  return [{ symbol: owner, startLine, endLine, whole: false, chunk, marks }, ...others];
}
