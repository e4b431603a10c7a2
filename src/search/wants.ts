import { PLAIN_TEXT } from "../../grammars/mod.ts";
import type { Role } from "../roles.ts";
import type { FileEntry } from "../store/files.ts";
import { roleOfFile } from "./corpus.ts";
import type { Inquiry } from "./inquiry.ts";

/** A file's role, where documents with data, and change logs, count as sorts of their own. */
export type Sort = Role | "document" | "history";

/** For each sort of file: 1 if the query asks for it, 1/2 if it only mentions it, else 0. */
export type Wants = Record<Sort, number>;

const MENTIONS: Record<Exclude<Sort, "source">, string> = {
  test: "tests?|specs?|fixtures?",
  example: "examples?|samples?|demos?|benchmarks?",
  generated: "generated|lock ?file",
  vendored: "vendored|vendor|third.party",
  document: "docs?|documentation|documented|readme|guide|tutorial|workflow",
  history: "change ?log|release notes",
};

const HISTORY = /(?:^|\/)(?:change-?logs?|changes|history|news|release[_-]?notes|releases)\b/i;

/** How rarely each sort is what a search is for. A change log speaks of everything, and does nothing. */
const UNWANTED: Record<Sort, number> = {
  source: 0,
  example: 0.5,
  document: 0.8,
  test: 1,
  generated: 1,
  vendored: 1,
  history: 1.5,
};

/** Which sorts of file a query asks for. `tests for retry` asks; `the test client` mentions. */
export function wantsOf(text: string): Wants {
  const words = text.replace(/([a-z])([A-Z])|_/g, "$1 $2").toLowerCase();
  const wants = { source: 1 } as Wants;
  for (const [sort, names] of Object.entries(MENTIONS) as [Sort, string][]) {
    if (!new RegExp(`\\b(?:${names})\\b`).test(words)) wants[sort] = 0;
    else {
      const asks = `\\b(?:${names})(?:$| (?:for|of|that|on|about|cover\\w*)\\b)`;
      wants[sort] = new RegExp(asks).test(words) ? 1 : 0.5;
    }
  }
  return wants;
}

/** The sort of a file. */
export function sortOf({ snapshot }: Inquiry, file: FileEntry): Sort {
  const role = roleOfFile(file), { non_code_languages } = snapshot.config.settings;
  const isCode = file.language !== PLAIN_TEXT && !non_code_languages.includes(file.language);
  if (isCode || role !== "source" && role !== "example") return role;
  return HISTORY.test(file.path) ? "history" : "document";
}

/** 0 for source code and for what the query asks for, and about 1 for other sorts of file. */
export function unwantedness(inquiry: Inquiry, file: FileEntry): number {
  const sort = sortOf(inquiry, file);
  return UNWANTED[sort] * (1 - inquiry.wants[sort]);
}
