import { DowseError } from "../errors.ts";
import type { QueryReporter, Workspace } from "../indexer/workspace.ts";
import { type CacheRow, memoryWithId, pageOfMemories } from "../store/memory_cache.ts";
import { MEMORY_ENDING } from "../walk/names.ts";
import { withCache } from "./cache.ts";
import { Checker, type Found, indexAccess } from "./drift.ts";
import { readMemoryFile } from "./file.ts";
import { memoryFolders } from "./folders.ts";
import { KEY } from "./keys.ts";
import { cleanBody, tagsOf } from "./record.ts";
import type { Memory, MemoryProblem, MemoryRecord } from "./types.ts";

/** A memory as the cache has it. */
export type Row = CacheRow<Omit<MemoryRecord, "body">>;

/** Cached memories with their bodies, which come from the files. One that just went is left out. */
export function withBodies(rows: Row[]): Found[] {
  return rows.flatMap(({ path, head: { id, kind, title, ...rest } }) => {
    const { text } = readMemoryFile(path);
    return text ? [{ path, record: { id, kind, title, body: cleanBody(text.body), ...rest } }] : [];
  });
}

/** The memory with this id. */
export async function findMemory(
  workspace: Workspace,
  reporter: QueryReporter,
  id: string,
): Promise<Found> {
  const wanted = id.toLowerCase();
  const { found, problems } = await withCache(workspace, reporter, (store, { problems }) => {
    const row: Row | undefined = memoryWithId(store, wanted);
    return { found: withBodies(row ? [row] : [])[0], problems };
  });
  if (found) return found;
  const problem = problems.find(({ file }) => file.endsWith(`/${wanted}${MEMORY_ENDING}`));
  throw problem
    ? new DowseError("bad-memory", `Cannot use the memory in ${problem.file}. ${problem.reason}`, {
      hint: "dowse leaves that file as it is. Mend or delete it by hand.",
    })
    : new DowseError("no-such-memory", `There is no memory with the id ${id}`, {
      hint: "`dowse memory list` shows the ids.",
    });
}

/** A page of memories, the newest first, and the files that cannot be used. */
export async function listMemories(
  workspace: Workspace,
  reporter: QueryReporter,
  { kind, tag, limit = -1, offset = 0 }: {
    kind?: string;
    tag?: string[];
    limit?: number;
    offset?: number;
  } = {},
): Promise<{ found: Found[]; total: number; problems: MemoryProblem[] }> {
  const keys = tagsOf(tag).map(KEY.tag);
  if (memoryFolders(workspace.config).all.length === 0) {
    return { found: [], total: 0, problems: [] };
  }
  return await withCache(workspace, reporter, (store, { problems }) => {
    const { rows, total } = pageOfMemories<Row["head"]>(store, { kind, keys, limit, offset });
    return { found: withBodies(rows), total, problems };
  });
}

/** Checks memories against the code. It waits for the index only if one of them needs it. */
export async function checked(
  workspace: Workspace,
  reporter: QueryReporter,
  found: Found[],
  reach?: number,
): Promise<Memory[]> {
  const { config } = workspace, plain = new Checker(config);
  const memories = found.map((one) => plain.check(one));
  if (!plain.wantedIndex) return memories;
  const access = await indexAccess(found);
  let partial = false;
  const watching: QueryReporter = {
    ...reporter,
    partial: () => (partial = true, reporter.partial?.()),
  };
  try {
    return await workspace.read(watching, (snapshot) => {
      // What half an index lacks is not gone.
      if (partial) return memories;
      const checker = new Checker(config, { ...access(snapshot), reach });
      return found.map((one) => checker.check(one));
    });
  } catch (error) {
    if (!(error instanceof DowseError) || error.code === "closed") throw error;
    reporter.warn(`${error.message}. Links to symbols were not checked.`);
    return memories;
  }
}
