/** Maps between offsets and lines of a text whose lines end in LF. Lines count from 1. */
export class Lines {
  readonly #starts: number[] = [0];

  constructor(readonly text: string) {
    let end = text.indexOf("\n");
    for (; end >= 0 && end + 1 < text.length; end = text.indexOf("\n", end + 1)) {
      this.#starts.push(end + 1);
    }
  }

  get count(): number {
    return this.#starts.length;
  }

  /** The offset at which `line` starts; the text's length for a line past the last. */
  startOf(line: number): number {
    return line > this.#starts.length ? this.text.length : this.#starts[line - 1];
  }

  /** The line that holds `offset`. */
  lineAt(offset: number): number {
    let low = 1, high = this.#starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle - 1] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The lines from `first` to `last`, without the final line end. */
  slice(first: number, last: number = first): string {
    const end = this.startOf(last + 1);
    return this.text.slice(this.startOf(first), this.text[end - 1] === "\n" ? end - 1 : end);
  }
}
