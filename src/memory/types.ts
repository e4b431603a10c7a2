/** What a memory can be: a decision, a plan, or an explanation. */
export const MEMORY_KINDS = ["adr", "plan", "documentation"] as const;

/** A decision, a plan, or an explanation. */
export type MemoryKind = "adr" | "plan" | "documentation";

/** The version of memory files and of exports. */
export const FORMAT_VERSION = 1;

/** A range of lines, remembered by its content. */
export interface Evidence {
  /** Relative to the root. */
  path: string;
  /** The first line, when it was anchored. */
  startLine: number;
  /** The last line, when it was anchored. */
  endLine: number;
  /** Hashes of those lines. Evidence that a person typed in has none yet. */
  anchor?: string;
  /** `2/3` for the second of three equal ranges in the file. */
  occurrence?: string;
}

/** All that a memory's file says. */
export interface MemoryRecord {
  /** Never changes, and is never used again. */
  id: string;
  /** What sort of memory it is. */
  kind: MemoryKind;
  /** One line. */
  title: string;
  /** Markdown. */
  body: string;
  /** Free labels. */
  tags: string[];
  /** Each is `symbol:NAME` or `file:PATH`. */
  links: string[];
  /** The code that it rests on. */
  evidence: Evidence[];
  /** In ISO 8601. */
  created?: string;
  /** In ISO 8601. */
  updated?: string;
}

/** A way in which the code no longer fits a memory. */
export interface Drift {
  /** The link, or the evidence as `PATH:A-B`. */
  target: string;
  /** `refused` is a path that dowse will not read; `unanchored` is evidence with no hash. */
  state: "changed" | "missing" | "refused" | "unanchored";
}

/** Evidence as it stands in the working tree. */
export interface PlacedEvidence {
  /** Where it is now, or was last. */
  path: string;
  /** Its first line there. */
  startLine: number;
  /** Its last line there. */
  endLine: number;
  /** `ok` and `moved` mean that the code is the same. */
  state: "ok" | "moved" | Drift["state"];
}

/** A memory, checked against the working tree. */
export interface Memory extends Omit<MemoryRecord, "evidence"> {
  /** The code that it rests on, with today's line numbers. */
  evidence: PlacedEvidence[];
  /** Empty while the code still fits. */
  drift: Drift[];
  /** Its file: relative to the root if it is inside, else absolute. */
  file: string;
}

/** A memory in brief, beside the code that it points at. */
export interface MemoryNote extends Pick<Memory, "id" | "kind" | "title" | "drift"> {
  /** The start of its body. */
  summary: string;
}

/** A file, or a symbol in it. */
export interface Subject {
  path: string;
  qualifiedName?: string;
  startLine?: number;
  endLine?: number;
}

/** A file that should be a memory, and cannot be used as one. It is left as it is. */
export interface MemoryProblem {
  /** Relative to the root if it is inside, else absolute. */
  file: string;
  /** What is wrong with it. */
  reason: string;
}

/** A memory in an export. */
export interface ExportedMemory extends MemoryRecord {
  /** The YAML of its file, when a person added keys or comments. The other fields outrank it. */
  frontMatter?: string;
}

/** Memories as one portable document. */
export interface MemoryDocument {
  /** Says what this is. */
  format: "dowse-memories";
  /** The version of the format. */
  version: number;
  /** In the order of their ids. */
  memories: ExportedMemory[];
}
