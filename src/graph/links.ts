/**
 * A file's references as the store keeps them. A target is kept as its file and its symbol's key,
 * so that it outlives edits which only move the symbol.
 * @module
 */
import {
  EVIDENCE,
  type Evidence,
  FILE_INDEX,
  REFERENCE_KINDS,
  type ReferenceKind,
} from "./types.ts";
import { VarintReader, VarintWriter } from "./varints.ts";

/**
 * One reference of a file.
 *
 * An `override` leads from a method to one above it, with the method's type as `receiver`. Where a
 * type only inherits the method, two hidden ones lead from the type: a `resolved` one to the method
 * above and a `dispatch` one to the inherited method, each with the other method as `receiver`.
 */
export interface Link {
  kind: ReferenceKind;
  evidence: Evidence;
  /** It is a second target of a site, such as its constructor: listed only from the target's side. */
  hidden: boolean;
  line: number;
  /** The index of the enclosing symbol, or `FILE_INDEX`. */
  from: number;
  /** A position in the file's names. */
  name: number;
  /** From the linker, a node id; when packed, a position in the targets. Negative for none. */
  to: number;
  /** Like `to`: the receiver's type, if it only inherits the target. Else `EXACT`, or -1. */
  receiver: number;
}

/** The `receiver` of a call that no override can take, such as one on `super`. */
export const EXACT = -2;

/** The links of a file, and their targets as pairs of file id and key. A file's own key is 0. */
export interface Links {
  targets: ArrayLike<number>;
  links: Link[];
}

/** Whether references of a kind are listed where no kinds are asked for. */
export function isListed(kind: ReferenceKind): boolean {
  return kind !== "key" && kind !== "override";
}

/** Packs links that are in the order of their lines. */
export function packLinks({ targets, links }: Links): Uint8Array {
  const out = new VarintWriter();
  const uses = new Int32Array(targets.length / 2);
  for (const { kind, evidence, to } of links) {
    if (evidence === "resolved" && isListed(kind)) uses[to]++;
  }
  out.list(targets);
  out.list(uses);
  let line = 0;
  for (const link of links) {
    const evidence = EVIDENCE.indexOf(link.evidence);
    out.write(REFERENCE_KINDS.indexOf(link.kind) << 3 | evidence << 1 | Number(link.hidden));
    out.write(link.line - line);
    out.write((link.from + 1) & FILE_INDEX);
    out.write(link.name);
    if (evidence < 2) out.write(link.to * 2 + Number(link.receiver !== -1));
    if (evidence < 2 && link.receiver !== -1) out.write(link.receiver - EXACT);
    line = link.line;
  }
  return out.finish();
}

/** How many listed, `resolved` links lead to a file and key. It reads none of them. */
export function countUses(bytes: Uint8Array, file: number, key: number): number {
  const reader = new VarintReader(bytes), targets = reader.array(), uses = reader.array();
  return uses.find((_, at) => targets[2 * at] === file && targets[2 * at + 1] === key) ?? 0;
}

/** The reverse of {@linkcode packLinks}. With `only`, just the links to that file and key. */
export function unpackLinks(bytes: Uint8Array, only?: [number, number]): Links {
  const reader = new VarintReader(bytes), targets = reader.array(), links: Link[] = [];
  reader.array();
  for (let line = 0; !reader.done;) {
    const head = reader.read(), evidence = (head >> 1) & 3;
    line += reader.read();
    const from = (reader.read() - 1) & FILE_INDEX, name = reader.read();
    const marked = evidence < 2 ? reader.read() : -2, to = marked >> 1;
    const receiver = marked & 1 ? reader.read() + EXACT : -1;
    if (only && (to < 0 || targets[2 * to] !== only[0] || targets[2 * to + 1] !== only[1])) {
      continue;
    }
    const kind = REFERENCE_KINDS[head >> 3], hidden = (head & 1) === 1;
    links.push({ kind, evidence: EVIDENCE[evidence], hidden, line, from, name, to, receiver });
  }
  return { targets, links };
}
