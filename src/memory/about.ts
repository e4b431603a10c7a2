import type { Reporter } from "../call.ts";
import type { Snapshot } from "../indexer/snapshot.ts";
import { hasMemoryCache, memoriesWithKeys } from "../store/memory_cache.ts";
import { symbolsIn } from "../store/symbols.ts";
import { Checker } from "./drift.ts";
import { KEY } from "./keys.ts";
import { type Row, withBodies } from "./read.ts";
import { splitLink } from "./record.ts";
import { symbolFinder } from "./symbols.ts";
import type { MemoryNote, Subject } from "./types.ts";

const MAX_NOTES = 20, MAX_SUMMARY = 200;

/** Only this many files are read for evidence that has moved into them. */
const MAX_READ = 20;

/** How directly a memory points at a subject: at it, at what holds it, or not at all. */
const DIRECT = 2, AROUND = 1, NOT = 0;

function keysFor(checker: Checker, { files, store }: Snapshot, paths: string[]): string[] {
  return paths.flatMap((path, i) => {
    const file = files.byPath.get(path), parts = path.split("/");
    const text = i < MAX_READ ? checker.text(path) : "missing";
    return [
      ...parts.map((_, depth) => KEY.path(parts.slice(0, depth + 1).join("/"))),
      ...file ? symbolsIn(store, file.id).map(({ name }) => KEY.name(name)) : [],
      ...typeof text === "string" ? [] : text.starts.keys().map(KEY.line),
    ];
  });
}

function directness(checker: Checker, { links, evidence }: Row["head"], subject: Subject): number {
  const { path, qualifiedName, startLine = 1, endLine = Infinity } = subject;
  const whole = qualifiedName === undefined && subject.startLine === undefined;
  const overlaps = (at: { path: string; startLine: number; endLine: number }): boolean =>
    at.path === path && at.startLine <= endLine && startLine <= at.endLine;
  const ofLink = ([type, target]: [string, string]): number[] => {
    if (type === "file") {
      if (target === path) return [whole ? DIRECT : AROUND];
      return path.startsWith(`${target}/`) ? [AROUND] : [];
    }
    return checker.symbols(target)!.symbols.filter((symbol) => symbol.path === path).map(
      (symbol) => {
        if (whole || symbol.qualifiedName === qualifiedName) return DIRECT;
        return subject.startLine !== undefined && overlaps(symbol) ? AROUND : NOT;
      },
    );
  };
  const hasLines = whole || subject.startLine !== undefined;
  const cited = hasLines && evidence.some((one) => overlaps(checker.place(one)));
  return Math.max(cited ? DIRECT : NOT, ...links.map(splitLink).flatMap(ofLink));
}

function summaryOf(body: string): string {
  const text = body.slice(0, 10 * MAX_SUMMARY).replace(/\s+/g, " ").trim();
  if (text.length <= MAX_SUMMARY) return text;
  return `${text.slice(0, MAX_SUMMARY).replace(/ \S*$|[\ud800-\udbff]$/, "")}...`;
}

/** The memories that point at any of `subjects`, the most direct first. */
export function notesAbout(
  snapshot: Snapshot,
  subjects: Subject[],
  reporter: Reporter,
): MemoryNote[] {
  if (!hasMemoryCache(snapshot.store)) return [];
  const checker = new Checker(snapshot.config, { snapshot, findSymbols: symbolFinder(snapshot) });
  const keys = keysFor(checker, snapshot, [...new Set(subjects.map(({ path }) => path))]);
  const pointing = memoriesWithKeys<Row["head"]>(snapshot.store, keys)
    .map((row) => ({
      row,
      rank: subjects.reduce((best, one) => Math.max(best, directness(checker, row.head, one)), NOT),
    }))
    .filter(({ rank }) => rank > NOT).sort((a, b) => b.rank - a.rank);
  if (pointing.length > MAX_NOTES) {
    reporter.warn(`${pointing.length} memories point here; the first ${MAX_NOTES} are shown.`);
  }
  return withBodies(pointing.slice(0, MAX_NOTES).map(({ row }) => row)).map((found) => {
    const { id, kind, title, body, drift } = checker.check(found);
    return { id, kind, title, summary: summaryOf(body), drift };
  });
}
