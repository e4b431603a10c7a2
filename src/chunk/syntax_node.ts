/** Slots of one node in {@linkcode SyntaxTree.nodes}. */
export const TYPE = 0, FIELD = 1, START = 2, END = 3, PARENT = 4, AFTER = 5, STRIDE = 6;

/** What a grammar calls its node types and fields, by id. */
export interface Vocabulary {
  types: string[];
  named: boolean[];
  fields: Map<string, number>;
}

/** A parsed text: its visible nodes in document order, each before its children. */
export interface SyntaxTree {
  /** The whole file, also where only a region of it was parsed. */
  text: string;
  nodes: Int32Array;
  count: number;
  vocabulary: Vocabulary;
}

/** A view of one node. Views are made on demand and cost next to nothing; compare them by `id`. */
export class SyntaxNode {
  constructor(readonly tree: SyntaxTree, readonly id: number) {}

  get type(): string {
    return this.tree.vocabulary.types[this.tree.nodes[this.id * STRIDE + TYPE]];
  }

  /** False for keywords and punctuation. */
  get named(): boolean {
    return this.tree.vocabulary.named[this.tree.nodes[this.id * STRIDE + TYPE]];
  }

  /** The offset of its first UTF-16 unit in the file. */
  get start(): number {
    return this.tree.nodes[this.id * STRIDE + START];
  }

  get end(): number {
    return this.tree.nodes[this.id * STRIDE + END];
  }

  get text(): string {
    return this.tree.text.slice(this.start, this.end);
  }

  /** The id of the first node that is neither this one nor inside it. */
  get after(): number {
    return this.tree.nodes[this.id * STRIDE + AFTER];
  }

  get parent(): SyntaxNode | undefined {
    const parent = this.tree.nodes[this.id * STRIDE + PARENT];
    return parent < 0 ? undefined : new SyntaxNode(this.tree, parent);
  }

  /** Its named children, comments included. */
  get children(): SyntaxNode[] {
    const { nodes, vocabulary } = this.tree, found: SyntaxNode[] = [];
    for (let id = this.id + 1, after = this.after; id < after; id = nodes[id * STRIDE + AFTER]) {
      if (vocabulary.named[nodes[id * STRIDE + TYPE]]) found.push(new SyntaxNode(this.tree, id));
    }
    return found;
  }

  /** Its first named child. */
  get first(): SyntaxNode | undefined {
    return this.#namedFrom(this.id + 1, this.after);
  }

  /** Its next named sibling. */
  get next(): SyntaxNode | undefined {
    return this.#namedFrom(this.after, this.parent?.after ?? 0);
  }

  /** Its previous sibling, named or not. */
  get previous(): SyntaxNode | undefined {
    const { nodes } = this.tree, parent = nodes[this.id * STRIDE + PARENT];
    let id = this.id - 1;
    if (id === parent) return undefined;
    while (nodes[id * STRIDE + PARENT] !== parent) id = nodes[id * STRIDE + PARENT];
    return new SyntaxNode(this.tree, id);
  }

  /** Whether this node fills the field `name` of its parent. */
  fills(name: string): boolean {
    return this.tree.nodes[this.id * STRIDE + FIELD] === this.tree.vocabulary.fields.get(name);
  }

  /** The first child in the field `name`. */
  field(name: string): SyntaxNode | undefined {
    const { nodes, vocabulary } = this.tree, field = vocabulary.fields.get(name);
    for (let id = this.id + 1, after = this.after; id < after; id = nodes[id * STRIDE + AFTER]) {
      if (nodes[id * STRIDE + FIELD] === field) return new SyntaxNode(this.tree, id);
    }
  }

  /** Every named child in the field `name`. */
  fields(name: string): SyntaxNode[] {
    return this.children.filter((child) => child.fills(name));
  }

  /** The first child of one of `types`, which may name keywords, such as `"static"`. */
  child(...types: string[]): SyntaxNode | undefined {
    const { nodes, vocabulary } = this.tree;
    for (let id = this.id + 1, after = this.after; id < after; id = nodes[id * STRIDE + AFTER]) {
      if (types.includes(vocabulary.types[nodes[id * STRIDE + TYPE]])) {
        return new SyntaxNode(this.tree, id);
      }
    }
  }

  #namedFrom(from: number, after: number): SyntaxNode | undefined {
    const { nodes, vocabulary } = this.tree;
    for (let id = from; id < after; id = nodes[id * STRIDE + AFTER]) {
      if (vocabulary.named[nodes[id * STRIDE + TYPE]]) return new SyntaxNode(this.tree, id);
    }
  }
}
