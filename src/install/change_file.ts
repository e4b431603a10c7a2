import { dirname } from "node:path";
import { ifPossible, realPathOf } from "../real_path.ts";

/** What happened to a file, or would in a dry run. */
export type Outcome = "created" | "updated" | "removed" | "unchanged";

const BOM = "\ufeff";

function read(path: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true })
      .decode(Deno.readFileSync(path));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error instanceof TypeError ? new Error("it is not UTF-8 text") : error;
  }
}

/** Replaces the file in one step, so that a full disk or a reader never meets half of it. */
function replace(path: string, text: string): void {
  const { mode, uid, gid } = Deno.statSync(path);
  // Renaming would get past a file that its owner made read-only.
  Deno.openSync(path, { write: true }).close();
  const temporary = Deno.makeTempFileSync({ dir: dirname(path), prefix: ".dowse-" });
  try {
    Deno.writeTextFileSync(temporary, text, { mode: mode ?? undefined });
    ifPossible(() => Deno.chownSync(temporary, uid, gid));
    Deno.renameSync(temporary, path);
  } finally {
    ifPossible(() => Deno.removeSync(temporary));
  }
}

/** Passes a file's text through `edit`, where undefined is no file. Links, mode and BOM stay. */
export function changeFile(
  path: string,
  edit: (text: string | undefined) => string | undefined,
  dryRun: boolean,
): Outcome {
  const real = realPathOf(path), stored = read(real), bom = stored?.startsWith(BOM) ? BOM : "";
  const before = stored?.slice(bom.length), after = edit(before);
  if (after === before) return "unchanged";
  if (dryRun) return after === undefined ? "removed" : before === undefined ? "created" : "updated";
  if (after === undefined) {
    Deno.removeSync(real);
    ifPossible(() => Deno.removeSync(dirname(real)));
    return "removed";
  }
  if (before !== undefined) return replace(real, bom + after), "updated";
  Deno.mkdirSync(dirname(real), { recursive: true });
  Deno.writeTextFileSync(real, after, { createNew: true });
  return "created";
}
