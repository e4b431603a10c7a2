/**
 * The part of a preprocessor that a grammar needs: it decides which branches to read.
 * @module
 */

const SPACE = 32, MAX_NESTING = 32;

function textOf(units: Uint16Array): string {
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(units);
}

/** A text of which parts can be blanked out, with every offset unchanged. */
export class Draft {
  /** What the parser will read. */
  readonly #output: Uint16Array;
  /** The same, but with no comments, directives, or insides of strings. */
  readonly code: Uint16Array;

  constructor(readonly text: string) {
    this.#output = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) this.#output[at] = text.charCodeAt(at);
    this.code = this.#output.slice();
  }

  /** Hides a range from `code`, but not from the parser. */
  mask(start: number, end: number): void {
    this.code.fill(SPACE, start, end);
  }

  /** Hides a range from the parser too. */
  blank(start: number, end: number): void {
    this.mask(start, end);
    this.#output.fill(SPACE, start, end);
  }

  /** Has the parser read `text` at `start`. */
  write(start: number, text: string): void {
    for (let at = 0; at < text.length; at++) this.#output[start + at] = text.charCodeAt(at);
  }

  codeText(): string {
    return textOf(this.code);
  }

  toString(): string {
    return textOf(this.#output);
  }
}

interface Branch {
  start: number;
  dead: boolean;
}

/** Whether a branch holds whole statements or list items, and so can stand beside its rivals. */
function standsAlone(code: Uint16Array, start: number, end: number): boolean {
  let depth = 0, last = 0, ends = false;
  for (let at = start; at < end; at++) {
    const unit = code[at];
    if (unit <= SPACE) continue;
    last = unit;
    if (unit === 123 || unit === 40) depth++;
    else if ((unit === 125 || unit === 41) && --depth < 0) return false;
    if (depth === 0 && (unit === 59 || unit === 125)) ends = true;
  }
  return depth === 0 && (ends || last === 0 || last === 44 || last === 35);
}

/**
 * Gives a function to call with each directive of a file, in order. It blanks the lines of `#if`,
 * dead branches, and all branches but the first where they are rival halves of one construct.
 */
export function conditionals(draft: Draft): (line: string, start: number) => void {
  const open: Branch[][] = [];
  return (line, start) => {
    const end = start + line.length, word = /#\s*(if|el|endif)/.exec(line)?.[1];
    const branch = { start: end, dead: /if\s+(?:0|false)\s*(?:$|\/[/*])/.test(line) };
    draft.blank(start, end);
    if (word === "if") open.push([branch]);
    else if (word === "el") open.at(-1)?.push(branch);
    if (word !== "endif") return;
    const branches = open.pop() ?? [], live = branches.filter(({ dead }) => !dead);
    if (open.length > MAX_NESTING) return;
    const endOf = (index: number): number => branches[index + 1]?.start ?? start;
    const together = live.length < 2 ||
      branches.every(({ start, dead }, index) =>
        dead || standsAlone(draft.code, start, endOf(index))
      );
    branches.forEach((branch, index) => {
      if (branch.dead || !(together || branch === live[0])) draft.blank(branch.start, endOf(index));
    });
  };
}
