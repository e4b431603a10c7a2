import { join } from "node:path";
import { openProject } from "../../mod.ts";
import type { Edge } from "./site.ts";

/** Indexes `projectRoot` from nothing, and returns the calls that dowse says are `resolved`. */
export async function dowseEdges(projectRoot: string): Promise<Edge[]> {
  const folder = await Deno.makeTempDir({ prefix: "dowse-graph-bench-" });
  try {
    const storePath = join(folder, "index.db");
    await using project = await openProject({
      projectRoot,
      storePath,
      settings: { semantic: false },
    });
    const calls = await project.allCalls();
    return calls.flatMap(({ path, line, name, to, evidence }) =>
      evidence === "resolved" && to ? [{ path, line, name, to }] : []
    );
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
