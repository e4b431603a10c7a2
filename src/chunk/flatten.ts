/**
 * Copies a tree out of web-tree-sitter's heap in one pass.
 *
 * The library's cursor crosses into WASM several times a node, which adds half to the cost of the
 * parse. This reads the structs of tree-sitter's `subtree.h` and `parser.h` instead. They can change
 * in any release (the package's source map holds them), so the library is pinned to an exact
 * version, and every grammar's test compares the copy with the cursor.
 * @module
 */
import { AFTER, END, FIELD, PARENT, START, STRIDE, TYPE } from "./syntax_node.ts";

/** Views of the WASM heap. Emscripten replaces them when the heap grows. */
export interface Heap {
  HEAPU8: Uint8Array;
  HEAPU16: Uint16Array;
  HEAP32: Int32Array;
}

// SubtreeHeapData and TSLanguage, as offsets in 32-bit words.
const PADDING = 1, SIZE = 4, CHILDREN = 9, SYMBOL = 10, FLAGS = 11, DESCENDANTS = 14, RULE = 16;
const ALIAS_WIDTH = 9, FIELD_SLICES = 16, FIELD_ENTRIES = 17, ALIASES = 21;
const VISIBLE = 1, EXTRA = 4;

// A frame holds the state of one subtree whose children are being visited.
const FRAME = 7;
let frames = new Int32Array(FRAME * 256);

/**
 * The visible nodes of the tree at address `tree`, parsed by the language at `language`. Offsets are
 * shifted by `shift`, and error nodes get the type `errorType`.
 */
export function flatten(
  { HEAPU8: bytes, HEAPU16: halves, HEAP32: words }: Heap,
  tree: number,
  language: number,
  errorType: number,
  shift: number,
): { nodes: Int32Array; count: number } {
  const table = language >> 2, aliasWidth = words[table + ALIAS_WIDTH] & 0xffff;
  const aliases = words[table + ALIASES] >> 1;
  const slices = words[table + FIELD_SLICES] >> 1, entries = words[table + FIELD_ENTRIES];
  const root = words[tree >> 2];
  const branches = (root & 1) === 0 && words[(root >> 2) + CHILDREN] > 0;
  const nodes = new Int32Array(STRIDE * (1 + (branches ? words[(root >> 2) + DESCENDANTS] : 0)));

  let count = 0, depth = 0, position = 0;
  let slot = tree >> 2, last = slot + 2, rule = 0, index = 0, inherited = 0, parent = -1, own = -1;
  for (;;) {
    if (slot === last) {
      if (own >= 0) nodes[own * STRIDE + AFTER] = count;
      if (depth === 0) return { nodes, count };
      depth -= FRAME;
      slot = frames[depth], last = frames[depth + 1], rule = frames[depth + 2];
      index = frames[depth + 3], inherited = frames[depth + 4];
      parent = frames[depth + 5], own = frames[depth + 6];
      continue;
    }

    const word = words[slot], data = word >> 2;
    let flags, type, start, end, children = 0;
    if (word & 1) {
      flags = word >> 1, type = (word >> 8) & 0xff;
      start = position + ((words[slot + 1] >> 16) & 0xff), end = start + (words[slot + 1] >>> 24);
    } else {
      flags = words[data + FLAGS], type = words[data + SYMBOL] & 0xffff;
      start = position + words[data + PADDING], end = start + words[data + SIZE];
      children = words[data + CHILDREN];
    }
    slot += 2;

    let field = 0, visible = (flags & VISIBLE) !== 0 || count === 0;
    if ((flags & EXTRA) === 0) {
      field = inherited;
      if (rule !== 0) {
        const alias = aliases === 0 ? 0 : halves[aliases + rule * aliasWidth + index];
        if (alias !== 0) type = alias, visible = true;
        let entry = entries + 4 * halves[slices + 2 * rule];
        for (let left = slices === 0 ? 0 : halves[slices + 2 * rule + 1]; left > 0; left--) {
          if (bytes[entry + 2] === index && bytes[entry + 3] === 0) {
            field = halves[entry >> 1];
            break;
          }
          entry += 4;
        }
      }
      index++;
    }

    const id = visible ? count++ : -1;
    if (visible) {
      const at = id * STRIDE;
      nodes[at + TYPE] = type < errorType ? type : errorType, nodes[at + FIELD] = field;
      nodes[at + START] = (start >> 1) + shift, nodes[at + END] = (end >> 1) + shift;
      nodes[at + PARENT] = parent, nodes[at + AFTER] = count;
    }
    if (children === 0) {
      position = end;
      continue;
    }

    if (depth === frames.length) {
      const larger = new Int32Array(frames.length * 2);
      larger.set(frames);
      frames = larger;
    }
    frames[depth] = slot, frames[depth + 1] = last, frames[depth + 2] = rule;
    frames[depth + 3] = index, frames[depth + 4] = inherited;
    frames[depth + 5] = parent, frames[depth + 6] = own;
    depth += FRAME;
    slot = data - 2 * children, last = data, rule = words[data + RULE] >>> 16, index = 0;
    inherited = visible ? 0 : field, parent = visible ? id : parent, own = id;
  }
}
