import type { Evidence } from "./types.ts";

/** FNV-1a of 64 bits over UTF-8, in hex. It is part of the format, so it never changes. */
function fnv(text: string): string {
  let high = 0xcbf29ce4, low = 0x84222325;
  const bytes = /[^\0-\x7f]/.test(text) ? new TextEncoder().encode(text) : undefined;
  for (let i = 0, length = (bytes ?? text).length; i < length; i++) {
    low = (low ^ (bytes ? bytes[i] : text.charCodeAt(i))) >>> 0;
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}

/** Finds ranges of one file's lines by their content. */
export class AnchoredText {
  readonly lines: string[];
  #starts: Map<string, number[]> | undefined;

  constructor(text: string) {
    this.lines = text.replace(/\n$/, "").split("\n").map((line) => line.trimEnd());
  }

  /** The numbers of the lines that are not blank, by the short hash of each. */
  get starts(): Map<string, number[]> {
    if (this.#starts) return this.#starts;
    const starts = this.#starts = new Map<string, number[]>();
    this.lines.forEach((line, i) => {
      if (line === "") return;
      const hash = fnv(line.trimStart()).slice(8);
      starts.get(hash)?.push(i + 1) ?? starts.set(hash, [i + 1]);
    });
    return starts;
  }

  /** The hash of the lines without their common indentation, then that of the first with text. */
  anchorOf(startLine: number, endLine: number): string | undefined {
    const lines = this.lines.slice(startLine - 1, endLine), filled = lines.filter(Boolean);
    if (endLine > this.lines.length || filled.length === 0) return undefined;
    const indent = filled.reduce(
      (least, line) => Math.min(least, line.length - line.trimStart().length),
      Infinity,
    );
    const text = lines.map((line) => line.slice(indent)).join("\n");
    return `${fnv(text)}-${fnv(filled[0].trimStart()).slice(8)}`;
  }

  /** The first line of every range that has the content of `evidence`. */
  find({ startLine, endLine, anchor }: Evidence): number[] {
    const span = endLine - startLine;
    return (this.starts.get(anchor!.slice(-8)) ?? []).flatMap((line) => {
      // The range may begin with blank lines.
      for (let start = line; start >= 1 && line - start <= span; start--) {
        if (start < line && this.lines[start - 1] !== "") break;
        if (this.anchorOf(start, start + span) === anchor) return [start];
      }
      return [];
    });
  }

  /** Evidence for these lines, or undefined if they are blank or not all there. */
  anchor({ path, startLine, endLine }: Evidence): Evidence | undefined {
    const anchor = this.anchorOf(startLine, endLine);
    if (!anchor) return undefined;
    const evidence = { path, startLine, endLine, anchor }, copies = this.find(evidence);
    if (copies.length < 2) return evidence;
    return { ...evidence, occurrence: `${copies.indexOf(startLine) + 1}/${copies.length}` };
  }

  /** Where `evidence` starts now. A copy that was there all along does not stand in for it. */
  locate(evidence: Evidence): number | undefined {
    const { startLine, endLine, anchor, occurrence } = evidence;
    const inPlace = this.anchorOf(startLine, endLine) === anchor;
    if (inPlace && !occurrence) return startLine;
    const copies = this.find(evidence), [nth, of] = (occurrence ?? "1/1").split("/").map(Number);
    if (copies.length === of) return copies[nth - 1];
    if (copies.length < of) return inPlace ? startLine : undefined;
    return copies.sort((a, b) => Math.abs(a - startLine) - Math.abs(b - startLine))[0];
  }
}
