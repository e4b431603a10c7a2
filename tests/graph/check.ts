import assert from "node:assert/strict";
import { openProject } from "../../mod.ts";
import type { LinkedCall } from "../../src/graph/all_calls.ts";
import { REFERENCE_KINDS } from "../../src/graph/types.ts";
import { dedent } from "../grammars/check.ts";
import { tempTree } from "../support.ts";

const FILE = /^(?:\/\/|#|--)# (\S+)$/, MARK = /^\s*(?:\/\/|#|--)\s*\^ (.*)$/;

/** Opens the project at `root`, with no model and none of the user's settings. */
export function openPlain(root: string, storePath = ".dowse/store.db") {
  const env = { DOWSE_HOME: `${root}/.dowse/home` };
  return openProject({
    projectRoot: root,
    cwd: root,
    storePath,
    settings: { semantic: false },
    env,
  });
}

/** The files of a source in which a line `//# PATH` (or `## PATH`) starts each. */
export function splitFiles(source: string) {
  const files: Record<string, string> = {};
  let path = "";
  for (const line of dedent(source).split("\n")) {
    const header = FILE.exec(line);
    if (header) files[path = header[1]] = "";
    else files[path] += `${line}\n`;
  }
  return files;
}

function describe({ kind, evidence, to }: LinkedCall, lines: boolean) {
  const target = to &&
    ` ${to.path}${to.qualifiedName && "#"}${to.qualifiedName}${lines ? `:${to.startLine}` : ""}`;
  return kind === "env" || kind === "key"
    ? kind
    : `${kind === "call" ? "" : `${kind} `}${evidence}${target ?? ""}`;
}

/**
 * Indexes marked-up files, and asserts each mark. A mark is a comment with a `^` under a name, then
 * all the references of that name on that line, joined by `, `. Each is `[KIND] EVIDENCE [PATH#SYMBOL[:LINE]]`,
 * where the kind of a call is left out; or `env`, or `key`. A name that makes none has `nothing`.
 */
export async function checkCalls(source: string) {
  const files = splitFiles(source), expected: string[] = [], actual: string[] = [];
  using tree = tempTree(files);
  await using project = await openPlain(tree.root);
  const references = await project.allCalls(REFERENCE_KINDS.filter((kind) => kind !== "override"));
  for (const [path, text] of Object.entries(files)) {
    const lines = text.split("\n");
    let code = 0;
    lines.forEach((line, at) => {
      const mark = MARK.exec(line)?.[1];
      if (!mark) return void (code = at);
      const column = line.indexOf("^");
      const word = [...lines[code].matchAll(/[\w$#]+/g)].findLast(({ index }) =>
        index <= column
      )![0];
      const found = references.filter((one) =>
        one.path === path && one.line === code + 1 && one.name === word
      );
      const said = found.map((one) => describe(one, /:\d+/.test(mark))).join(", ") || "nothing";
      expected.push(`${path}:${code + 1} ${word}: ${mark}`);
      actual.push(`${path}:${code + 1} ${word}: ${said}`);
    });
  }
  assert.notEqual(expected.length, 0);
  assert.deepEqual(actual, expected);
}
