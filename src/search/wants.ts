import { PLAIN_TEXT } from "../../grammars/mod.ts";
import type { Role } from "../roles.ts";
import type { FileEntry } from "../store/files.ts";
import { roleOfFile } from "./corpus.ts";
import type { Inquiry } from "./inquiry.ts";

/** A file's role, where documents and data count as a sort of their own. */
export type Sort = Role | "document";

/** For each sort of file: 1 if the query asks for it, 1/2 if it only mentions it, else 0. */
export type Wants = Record<Sort, number>;

const MENTIONS: Record<Exclude<Sort, "source">, string> = {
  test: "tests?|specs?|fixtures?",
  example: "examples?|samples?|demos?|benchmarks?",
  generated: "generated|lock ?file",
  vendored: "vendored|vendor|third.party",
  document: "docs?|documentation|documented|readme|changelog|guide|tutorial|workflow",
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
  return isCode || role !== "source" && role !== "example" ? role : "document";
}

/** From 0 for source code and for what the query asks for, to 1 for other sorts of file. */
export function unwantedness(inquiry: Inquiry, file: FileEntry): number {
  return 1 - inquiry.wants[sortOf(inquiry, file)];
}
