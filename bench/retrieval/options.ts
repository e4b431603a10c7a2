import { parseArgs } from "node:util";
import { loadSets, type QuerySet } from "./sets.ts";

/** What the command line asks of the benchmark. docs/search.md describes it. */
export interface Options {
  sets: QuerySet[];
  work: string;
  python: string | undefined;
  heldOut: boolean;
  ablate: boolean;
}

/** Reads the command line, and loads the sets that it names. */
export async function readOptions(): Promise<Options> {
  const { positionals: [queries, checkouts], values } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: {
      work: { type: "string", default: `${Deno.env.get("TMPDIR") ?? "/tmp"}/dowse-retrieval` },
      only: { type: "string", multiple: true },
      ablate: { type: "boolean", default: false },
      semble: { type: "string" },
      "held-out": { type: "boolean", default: false },
    },
  });
  if (!checkouts) throw new Error("Give the query folder and the folder of checkouts");
  const { work, only, ablate, semble: python, "held-out": heldOut } = values;
  return {
    sets: await loadSets({ queries, checkouts, work }, only),
    work,
    python,
    heldOut,
    ablate,
  };
}
