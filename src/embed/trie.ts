/**
 * A trie in flat arrays, so that it can be saved and shared as it is. Nodes are numbered breadth
 * first from the root, 0, which puts a node's children side by side and sorted by label.
 */
export class Trie {
  readonly #labels: Int32Array;
  readonly #firstChild: Int32Array;
  /** The value of the key that ends at each node, or -1. */
  readonly values: Int32Array;

  /** Wraps what {@linkcode buildTrie} made. */
  constructor(cells: Int32Array) {
    const nodes = (cells.length - 1) / 3;
    this.#labels = cells.subarray(0, nodes);
    this.values = cells.subarray(nodes, 2 * nodes);
    this.#firstChild = cells.subarray(2 * nodes);
  }

  /** The child of `node` along the code point `label`, or 0 if there is none. */
  child(node: number, label: number): number {
    const labels = this.#labels;
    let low = this.#firstChild[node];
    let high = this.#firstChild[node + 1] - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      const found = labels[middle];
      if (found === label) return middle;
      if (found < label) low = middle + 1;
      else high = middle - 1;
    }
    return 0;
  }
}

/** A key, as a list of labels, and its value. */
export type TrieEntry = [key: number[], value: number];

/** Lays out entries for {@linkcode Trie}. */
export function buildTrie(entries: TrieEntry[]): Int32Array {
  const sorted = entries.toSorted(([a], [b]) => {
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    return (a[at] ?? -1) - (b[at] ?? -1);
  });
  const labels = [0];
  const values: number[] = [];
  const firstChild: number[] = [];
  // Each node stands for the run of sorted keys that share its first `depth` labels.
  const runs = [{ from: 0, to: sorted.length, depth: 0 }];
  for (let { from, to, depth } of runs) {
    let value = -1;
    while (from < to && sorted[from][0].length === depth) value = sorted[from++][1];
    values.push(value);
    firstChild.push(runs.length);
    while (from < to) {
      const start = from;
      const label = sorted[start][0][depth];
      while (from < to && sorted[from][0][depth] === label) from++;
      labels.push(label);
      runs.push({ from: start, to: from, depth: depth + 1 });
    }
  }
  return new Int32Array(labels.concat(values, firstChild, runs.length));
}
