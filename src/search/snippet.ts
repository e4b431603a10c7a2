import type { Lines } from "../lines.ts";
import type { Location } from "./locate.ts";
import { shareOn } from "./marks.ts";

/** How much a snippet may hold. */
export interface Room {
  lines: number;
  characters: number;
}

/** A longer line is cut down to the part around its first keyword. */
const MAX_LINE = 240;

/** A definition is shown from its top, unless other lines hold this much more of the query. */
const TOP_BONUS = 1.5;

/** The room that keeps ten hits near 1,500 tokens, most of it for the hits that are read most. */
export function roomAt(rank: number): Room {
  return rank < 3 ? { lines: 14, characters: 560 } : { lines: 7, characters: 280 };
}

function clipped(lines: Lines, line: number, { marks, chunk }: Location): string {
  const text = lines.slice(line);
  if (text.length <= MAX_LINE) return text;
  const offset = marks.find((mark) => mark.line === line)?.offset ?? chunk.start;
  const from = Math.max(
    0,
    Math.min(offset - lines.startOf(line) - MAX_LINE / 4, text.length - MAX_LINE),
  );
  const part = text.slice(from, from + MAX_LINE).toWellFormed();
  return `${from > 0 ? "..." : ""}${part}${from + MAX_LINE < text.length ? "..." : ""}`;
}

/** The run of a hit's lines that fits the room and shows most of the query. */
export function snippetOf(
  lines: Lines,
  location: Location,
  room: Room,
): { snippet: string; snippetStart: number } {
  const { startLine, endLine, marks, chunk, symbol, whole } = location;
  const sizeOf = (line: number): number =>
    Math.min(MAX_LINE, lines.startOf(line + 1) - lines.startOf(line));
  function reach(from: number, step: 1 | -1): number {
    let to = from, size = sizeOf(from);
    while (to !== (step > 0 ? endLine : startLine) && Math.abs(to - from) + 1 < room.lines) {
      if ((size += sizeOf(to + step)) > room.characters) break;
      to += step;
    }
    return to;
  }

  const marked = [...new Set(marks.map(({ line }) => line))]
    .filter((line) => line >= startLine && line <= endLine).sort((a, b) => a - b);
  const shares = marked.map((line) => shareOn(marks, line, line));
  const worth = (first: number): number => {
    const last = reach(first, 1);
    const densest = Math.max(
      0,
      ...shares.filter((_, i) => marked[i] >= first && marked[i] <= last),
    );
    const showsTop = whole && first <= symbol!.startLine && last >= symbol!.startLine;
    return (shareOn(marks, first, last) + densest) * (showsTop ? TOP_BONUS : 1);
  };
  let first = Math.min(
    endLine,
    Math.max(startLine, whole && chunk.startLine <= startLine ? 0 : chunk.startLine),
  );
  let most = worth(first);
  const lead = room.lines > 2 ? 1 : 0;
  for (const start of marked.flatMap((line) => [Math.max(startLine, line - lead), line])) {
    const value = worth(start);
    if (value > most) first = start, most = value;
  }
  let last = reach(first, 1);
  if (last === endLine) first = reach(last, -1);
  while (first < last && lines.slice(first).trim() === "") first++;
  while (first < last && lines.slice(last).trim() === "") last--;
  const shown = Array.from(
    { length: last - first + 1 },
    (_, i) => clipped(lines, first + i, location),
  );
  return { snippet: shown.join("\n"), snippetStart: first };
}
