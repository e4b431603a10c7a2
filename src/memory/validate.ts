import type { QueryReporter, Workspace } from "../indexer/workspace.ts";
import { lockMemories } from "./disk.ts";
import { Checker } from "./drift.ts";
import { checked, listMemories } from "./read.ts";
import type { Evidence, Memory, MemoryProblem } from "./types.ts";

/** Checks every memory, looking through the whole project for evidence that left its file. */
export async function validateMemories(
  workspace: Workspace,
  reporter: QueryReporter,
  fix: boolean,
): Promise<{ memories: Memory[]; problems: MemoryProblem[]; fixed: number }> {
  const { found, problems } = await listMemories(workspace, reporter);
  const memories = await checked(workspace, reporter, found, Infinity);
  if (!fix || found.length === 0) return { memories, problems, fixed: 0 };

  const { rewrite } = await import("./edit.ts"), checker = new Checker(workspace.config);
  let fixed = 0;
  {
    using _writing = await lockMemories(workspace.config);
    for (const [i, { path, record }] of found.entries()) {
      const mended = new Map<string, Evidence>();
      memories[i].evidence.forEach((now, j) => {
        if (now.state !== "moved" && now.state !== "unanchored") return;
        const old = record.evidence[j], text = checker.text(now.path);
        const next = typeof text === "string" ? undefined : text.anchor(now);
        if (next && (old.anchor ?? next.anchor) === next.anchor) {
          mended.set(JSON.stringify(old), next);
        }
      });
      if (mended.size === 0) continue;
      await rewrite(path, (before) => ({
        ...before,
        evidence: before.evidence.map((one) => mended.get(JSON.stringify(one)) ?? one),
      }));
      fixed++;
    }
  }
  return { ...await validateMemories(workspace, reporter, false), fixed };
}
