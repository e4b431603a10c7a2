import { dirname, isAbsolute, join, normalize } from "node:path";
import type { Config } from "../config/settings.ts";
import { DowseError } from "../errors.ts";
import type { QueryReporter, Workspace } from "../indexer/workspace.ts";
import { realPathOf, relativePath } from "../real_path.ts";
import { sharedIds } from "../store/memory_cache.ts";
import { MEMORY_ENDING } from "../walk/names.ts";
import { withCache } from "./cache.ts";
import * as disk from "./disk.ts";
import { Checker, type Found, isAllowed } from "./drift.ts";
import { readMemoryFile } from "./file.ts";
import { formatMemory, parseMemory } from "./format.ts";
import { checked, findMemory, listMemories } from "./read.ts";
import { evidenceOf, linkOf, newId, rangeOf, recordOf, splitLink, tagsOf } from "./record.ts";
import type { Evidence, MemoryRecord } from "./types.ts";

/** Fields to set, and items to add or remove, as a user writes them. */
export interface Change {
  kind?: string;
  title?: string;
  body?: string;
  tag?: string[];
  link?: string[];
  evidence?: string[];
  removeTag?: string[];
  removeLink?: string[];
  removeEvidence?: string[];
}

function refusal(message: string, hint?: string): DowseError {
  return new DowseError("bad-input", message, { hint, kind: "usage" });
}

/** A path that a user gave, relative to the root. */
function projectPath(root: string, given: string): string {
  const path = isAbsolute(given)
    ? relativePath(root, realPathOf(given)) || "."
    : normalize(given).replaceAll("\\", "/");
  if (isAllowed(root, path)) return path;
  throw refusal(`Cannot point at ${given}: it is outside the project, or may hold secrets`);
}

function newLink(root: string, given: string): string {
  const link = linkOf(given), [type, target] = splitLink(link);
  return type === "file" ? `file:${projectPath(root, target)}` : link;
}

function newEvidence(checker: Checker, given: string): Evidence {
  const range = evidenceOf(given), path = projectPath(checker.config.root, range.path);
  const text = checker.text(path);
  if (typeof text === "string") {
    const why = {
      missing: "there is no such file",
      refused: "it may hold secrets",
      changed: "it is not a text file that dowse reads",
    }[text];
    throw refusal(`Cannot use the evidence ${given}: ${why}`, "Give the path from the root.");
  }
  const anchored = text.anchor({ ...range, path }), { length } = text.lines;
  if (anchored) return anchored;
  const why = range.endLine > length ? `the file ends at line ${length}` : "those lines are blank";
  throw refusal(`Cannot use the evidence ${given}: ${why}`);
}

function without<Item>(
  what: string,
  items: Item[],
  unwanted: string[],
  matches: (item: Item, given: string) => boolean,
): Item[] {
  const absent = unwanted.find((given) => !items.some((item) => matches(item, given)));
  if (absent !== undefined) {
    throw refusal(`Cannot remove the ${what} ${absent}: the memory has none like it`);
  }
  return items.filter((item) => !unwanted.some((given) => matches(item, given)));
}

/** `shown` is where the user sees each piece of evidence, which may have moved. */
function applied(
  config: Config,
  record: MemoryRecord,
  change: Change,
  shown: (evidence: Evidence) => Evidence = (evidence) => evidence,
): MemoryRecord {
  const checker = new Checker(config), places = (one: Evidence) => [one, shown(one)];
  const added = (change.evidence ?? []).map((given) => newEvidence(checker, given));
  const kept = without("evidence", record.evidence, change.removeEvidence ?? [], (one, given) => {
    const range = /:[\d-]+$/.test(given) && rangeOf(evidenceOf(given));
    return places(one).some((at) => range ? rangeOf(at) === range : at.path === normalize(given));
  }).filter((one) => {
    const now = shown(one), stale = checker.place(one).state === "changed";
    // Anchoring the new form of changed code replaces the old form.
    return !added.some((next) =>
      rangeOf(next) === rangeOf(now) ||
      stale && next.path === now.path && next.startLine <= now.endLine &&
        now.startLine <= next.endLine
    );
  });
  return recordOf({
    ...record,
    kind: change.kind ?? record.kind,
    title: change.title ?? record.title,
    body: change.body ?? record.body,
    tags: [
      ...without(
        "tag",
        record.tags,
        tagsOf(change.removeTag),
        (a, b) => a.toLowerCase() === b.toLowerCase(),
      ),
      ...change.tag ?? [],
    ],
    links: [
      ...without("link", record.links, change.removeLink ?? [], (a, b) => a === linkOf(b)),
      ...(change.link ?? []).map((link) => newLink(config.root, link)),
    ],
    evidence: [...kept, ...added],
  });
}

/** Writes a new memory. Its name is its own, so it needs neither a lock nor the store. */
export async function addMemory(config: Config, fields: Change): Promise<Found> {
  const now = new Date().toISOString();
  const blank = recordOf({ ...fields, id: newId(), evidence: [], created: now, updated: now });
  const record = applied(config, blank, fields), text = formatMemory(record);
  const path = join(disk.prepareFolder(config), record.id + MEMORY_ENDING);
  await disk.writeFiles([[path, text]]);
  return { record, path };
}

/** Rewrites a file from what it holds now, if `edit` changes that. The caller holds the lock. */
export async function rewrite(
  path: string,
  edit: (record: MemoryRecord) => MemoryRecord,
): Promise<Found> {
  const { text, problem = "It is gone" } = readMemoryFile(path);
  if (!text) throw new DowseError("bad-memory", `Cannot change the memory in ${path}. ${problem}`);
  const before = parseMemory(path, text), record = recordOf({ ...edit(before) });
  if (JSON.stringify(record) !== JSON.stringify(before)) {
    await disk.writeFiles([[path, formatMemory(record, text)]]);
  }
  return { record, path };
}

export async function updateMemory(
  workspace: Workspace,
  reporter: QueryReporter,
  id: string,
  change: Change,
): Promise<Found> {
  const { config } = workspace, places = new Map<string, Evidence>();
  if (change.evidence || change.removeEvidence) {
    const found = await findMemory(workspace, reporter, id);
    const [{ evidence }] = await checked(workspace, reporter, [found]);
    found.record.evidence.forEach((one, i) => places.set(JSON.stringify(one), evidence[i]));
  }
  using _writing = await disk.lockMemories(config);
  return await rewrite((await findMemory(workspace, reporter, id)).path, (before) => {
    const after = applied(config, before, change, (one) => places.get(JSON.stringify(one)) ?? one);
    const alike = JSON.stringify(after) === JSON.stringify(before);
    return alike ? before : { ...after, updated: new Date().toISOString() };
  });
}

/** Deletes a memory, with any exact copies of its file. */
export async function removeMemory(
  workspace: Workspace,
  reporter: QueryReporter,
  id: string,
): Promise<MemoryRecord> {
  using _writing = await disk.lockMemories(workspace.config);
  const { record, path } = await findMemory(workspace, reporter, id);
  const { hash } = readMemoryFile(path), shared = await withCache(workspace, reporter, sharedIds);
  const copies = shared.filter((file) => file.id === record.id && file.hash === hash);
  disk.removeFiles([...new Set([path, ...copies.map((file) => file.path)])]);
  return record;
}

/** Moves every memory into the folder that new ones go to. */
export async function gatherMemories(
  workspace: Workspace,
  reporter: QueryReporter,
): Promise<{ moved: number; folder: string }> {
  using _writing = await disk.lockMemories(workspace.config);
  const folder = disk.prepareFolder(workspace.config);
  const { found } = await listMemories(workspace, reporter);
  const elsewhere = found.map(({ path }) => path).filter((path) => dirname(path) !== folder);
  const moved = await disk.moveFiles(elsewhere, folder), left = elsewhere.length - moved;
  if (left > 0) {
    reporter.warn(`${left} stayed where they were: their names are taken in ${folder}.`);
  }
  return { moved, folder };
}
