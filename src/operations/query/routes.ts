import type { Relation } from "../../lsp/questions.ts";
import type { OperationName } from "../table.ts";
import type { QueryOp } from "./types.ts";

/** How one question maps onto an operation. */
export interface Route {
  operation: OperationName;
  /** The operation's input. Unset for a question that takes no target. */
  input?(target: string): object;
  /** What the target is, for the error about a missing one. */
  takes?: string;
  /** The field that narrows a question which needs no target. */
  narrows?: string;
  /** What a language server can be asked in its place. */
  relation?: Relation;
  /** Whether a search for the target is an answer of sorts. */
  searchable?: boolean;
  /** Whether it rests on more than the index, the settings and the memories, such as git. */
  volatile?: boolean;
}

const BY_NAME = { input: (name: string) => ({ name }), takes: "a symbol's name" };
const BY_NAME_OR_PATH = { ...BY_NAME, takes: "a symbol's name or a path" };

/** `A -> B` or `A B`. An arrow with no space around it is part of a name. */
function chainEnds(target: string): object {
  const [from, ...rest] = target.split(target.includes(" -> ") ? " -> " : /\s+/);
  return { from, to: rest.join(" ") || undefined };
}

/** The operation behind each question. */
export const ROUTES: Record<QueryOp, Route> = {
  search: { operation: "search", input: (query) => ({ query }), takes: "words to search for" },
  symbol: {
    ...BY_NAME,
    operation: "refs",
    input: (name) => ({ name, body: true }),
    relation: "references",
    searchable: true,
  },
  callers: { ...BY_NAME, operation: "callers", relation: "callers", searchable: true },
  callees: { ...BY_NAME, operation: "callees", relation: "callees" },
  // Its test command follows lock files, which are not indexed.
  impact: { ...BY_NAME_OR_PATH, operation: "impact", volatile: true },
  chain: { operation: "chain", input: chainEnds, takes: "a name, or 'FROM -> TO'" },
  pattern: {
    operation: "find",
    input: (word) => ({ word }),
    takes: "a word or a glob",
    searchable: true,
  },
  overview: { operation: "overview" },
  context: { ...BY_NAME_OR_PATH, operation: "context", searchable: true, volatile: true },
  where: { ...BY_NAME, operation: "where", searchable: true },
  tests: { ...BY_NAME_OR_PATH, operation: "tests" },
  changed: {
    operation: "changed",
    input: (rev) => ({ rev }),
    takes: "a git revision, such as HEAD",
    volatile: true,
  },
  dead: { operation: "dead", narrows: "in" },
  status: { operation: "status", volatile: true },
  doctor: { operation: "doctor", volatile: true },
};
