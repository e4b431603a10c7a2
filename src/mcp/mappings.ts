import type { OperationName } from "../operations/table.ts";

/** How a tool maps onto operations. Schemas, defaults and checks are the operations' own. */
export interface Mapping {
  /** The operation; or several, by the value of the tool's `action`. */
  runs: OperationName | Record<string, OperationName>;
  /** Default: the operation's summary. */
  description?: string;
  /** The fields to list, each by one of its spellings. Default: all. The others work too. */
  lists?: string[];
  /** Values that an agent gets in place of the operation's defaults, by field. */
  defaults?: Record<string, unknown>;
}

/** The default tools. Every character here is paid for in each of an agent's requests. */
export const MAIN_TOOLS: Record<string, Mapping> = {
  search: {
    runs: "search",
    description: "Find code by what it does or by name: ranked definitions with snippets. " +
      "Beats grep when you do not know the exact word, or it would match too much.",
    lists: [
      ...["query", "limit", "offset", "languages", "paths", "package", "name", "kinds"],
      ...["node_kinds", "tests", "max_tokens", "metadata_only", "refresh_index"],
    ],
    defaults: { maxTokens: 2500 },
  },
  get_map: {
    runs: "map",
    description: "Outline the project or a folder: files and symbols with line ranges, the most " +
      "central first. Beats listing and opening files in unfamiliar code.",
    lists: ["prefix", "max_tokens", "code_only", "show_summary", "show_visibility"],
  },
  context: {
    runs: "context",
    description: "One symbol or file with its body, callers, callees and tests. " +
      "Beats grep and several reads before you edit or explain it.",
  },
  impact: {
    runs: "impact",
    description: "What a change can break: callers by depth, files, and the test command to run. " +
      "Beats grep, which misses aliases and indirect callers.",
  },
  code_query: {
    runs: "query",
    description: "Ask one exact question: where (definition), symbol (body and references), " +
      "callers, callees, chain, tests, pattern (names like), changed (since a revision), dead, " +
      "overview. Beats grep by following imports and types, not matching text.",
  },
  memory: {
    runs: {
      add: "memoryAdd",
      update: "memoryUpdate",
      remove: "memoryRemove",
      list: "memoryList",
      show: "showMemory",
      validate: "memoryValidate",
    },
    description: "Keep decisions, plans and notes across sessions, tied to code. add takes kind, " +
      "title and body; update, remove and show take id. search finds them too.",
    lists: ["id", "kind", "title", "body", "tags", "links", "evidence"],
  },
};

/** What a client may put in the agent's prompt. */
export const INSTRUCTIONS: string = [
  "dowse is an index of this project's code. Every answer matches the files as they are now, your " +
  "own edits included, so there is nothing to refresh. Use it before grep or reading whole files:",
  "- New to the project or a folder: get_map.",
  "- You know what the code does, but not its name: search.",
  "- You know the name: context for its body and surroundings; code_query for just its " +
  "definition, references or callers.",
  "- Before or after a change: impact, which also gives the tests to run.",
  "- A decision or plan worth keeping: memory.",
  "A name is bare, Class.method or path#name. Paths are relative to the project's root. A call " +
  "marked name-only is a guess. An answer marked partial came during indexing: ask again soon. " +
  "Use grep for regular expressions, every occurrence of a literal, and ignored files.",
].join("\n");
