/**
 * Indexes each folder by keyword, into a store that it then deletes, and lists what a reader should
 * check: text that was skipped, files read as plain text, and long source files with no symbol.
 *
 * Usage: deno run -A bench/survey.ts FOLDER...
 * @module
 */
import { join } from "node:path";
import { openProject } from "../mod.ts";
import { Store } from "../src/store/store.ts";

const ROUTINE = ["binary", "lock-file", "link"];
const BARE = `SELECT path, language, lines FROM files
  WHERE skipped IS NULL AND symbols = 0 AND lines > 40 AND language NOT IN ('text', 'html')`;

const totals: Record<string, number> = {};
const add = (key: string, count = 1): number => totals[key] = (totals[key] ?? 0) + count;

for (const projectRoot of Deno.args) {
  const scratch = Deno.makeTempDirSync(), storePath = join(scratch, "store.db");
  try {
    const env = { ...Deno.env.toObject(), DOWSE_SEMANTIC: "off" };
    await using project = await openProject({ projectRoot, storePath, env });
    const { added, skipped, unparsed } = await project.index();
    console.log(`${projectRoot}: ${added} files`);
    add("folders"), add("files", added), add("unparsed", unparsed.length);
    for (const { reason } of skipped) add(`skipped: ${reason}`);
    for (const { path, reason } of [...skipped, ...unparsed]) {
      if (!ROUTINE.includes(reason)) console.log(`  ${reason}\t${path}`);
    }
    using store = new Store(storePath);
    for (const { path, language, lines } of store.sql(BARE).all()) {
      add(`no symbols: ${language}`);
      console.log(`  no symbols\t${path} (${lines} lines)`);
    }
  } catch (error) {
    add("failed"), console.log(`${projectRoot}: ${error}`);
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}
console.table(Object.fromEntries(Object.entries(totals).sort()));
