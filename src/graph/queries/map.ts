import { isData, openingComments } from "../../../grammars/conventions.ts";
import type { SymbolKind } from "../../chunk/types.ts";
import type { FileEntry } from "../../store/files.ts";
import { nodeId } from "../../store/ids.ts";
import {
  type FolderSummary,
  rankFiles,
  rankSymbols,
  summariseFolders,
  usersOfSymbols,
} from "./centrality.ts";
import { largestFitting } from "./fit.ts";
import { filesBelow, projectPath } from "./paths.ts";
import { testsNamedAfter } from "./test_code.ts";
import type { Listed } from "./types.ts";
import { excerpt, folderOf, listed, type View } from "./view.ts";

/** A symbol on the map. */
export interface MapSymbol {
  /** Its name after those of its owners. */
  qualifiedName: string;
  /** What it is. */
  kind: SymbolKind;
  /** Its first line. */
  startLine: number;
  /** Its last line. */
  endLine: number;
  /** Whether other files may use it. Unset without `visibility`. */
  exported?: boolean;
}

/** What a file is like. */
export interface FileSummary {
  /** Its number of lines. */
  lines: number;
  /** How many files import or use it. */
  importers: number;
  /** The first sentence of its opening comment; empty if it has none. */
  purpose: string;
  /** The tests that are named after it. */
  tests: string[];
}

/** A file on the map. */
export interface MapFile extends Partial<FileSummary> {
  /** Relative to the root. */
  path: string;
  /** The most central first. */
  symbols: MapSymbol[];
  /** Those for which there was no room. */
  omittedSymbols: number;
}

/** The project, or a part of it, the most central first. */
export interface CodeMap {
  /** The number of files in that part. */
  totalFiles: number;
  /** The folders that those lie in. */
  folders: Listed<FolderSummary>;
  /** The files for which there was room, by folder. */
  packages: { path: string; files: MapFile[] }[];
  /** The other files. */
  omittedFiles: number;
}

/** What goes on a map. */
export interface MapOptions {
  codeOnly: boolean;
  summary: boolean;
  visibility: boolean;
  /** About the most characters that it will be given. */
  room: number;
  fits(map: CodeMap): boolean;
}

const BOILERPLATE =
  /copyright|licen[sc]e|spdx|eslint|@ts-|deno-|coding[:=]|frozen_string|go:build|\+build|<reference|noqa|pylint|prettier|mypy:|ruff:|type: ignore|-\*-/i;

/** The first sentence of the comment that a file opens with, unless that belongs to a symbol. */
function purposeOf(view: View, file: FileEntry, firstSymbolLine: number): string {
  if (isData(file.language)) return "";
  const head = `${view.text(nodeId(file.id), 1, Math.min(firstSymbolLine - 1, 150))}\n`;
  const comment = openingComments(head).find((lines) =>
    !lines.some((line) => BOILERPLATE.test(line))
  );
  const paragraph =
    comment?.filter((line) => !/^(@\w+|[=~*-]+)$/.test(line)).join("\n").trim().split(
      /\n\s*\n/,
    )[0] ?? "";
  return excerpt(paragraph.replace(/\s+/g, " ").replace(/(?<=[\w)`]{2}\.) .*/, ""), "", 100);
}

/** The files that a prefix stands for: a folder, else the paths that start so. */
export function filesWithPrefix(view: View, prefix = ""): readonly FileEntry[] {
  const below = filesBelow(view, prefix), start = projectPath(view.snapshot.config.root, prefix);
  return below.length > 0 ? below : filesBelow(view).filter(({ path }) => path.startsWith(start));
}

/** Maps as much of these files as fits, taking files and symbols in the order of their worth. */
export function mapOf(
  view: View,
  all: readonly FileEntry[],
  { codeOnly, summary, visibility, room, fits }: MapOptions,
): CodeMap {
  const nonCode = [...view.snapshot.config.settings.non_code_languages, "text"];
  const files = all.filter(({ language }) => !codeOnly || !nonCode.includes(language));
  const ranked = rankFiles(view, files), users = usersOfSymbols(view, files);
  const entries = ranked.slice(0, Math.ceil(room / 40)).map(({ file, lines, importers, score }) => {
    let about: FileSummary | undefined;
    const symbols = rankSymbols(view, file, users);
    const summarise = (): FileSummary =>
      about ??= {
        lines,
        importers,
        purpose: purposeOf(
          view,
          file,
          symbols.reduce((first, { symbol }) => Math.min(first, symbol.leadLine), lines + 1),
        ),
        tests: testsNamedAfter(view.store, file).slice(0, 2).map(({ path }) => path),
      };
    return { file, score, symbols, summarise };
  });
  // A file comes with its best symbol, and each further one is worth less than the one before.
  const turns = entries.flatMap((entry) =>
    Array.from(
      { length: Math.max(1, entry.symbols.length) },
      (_, i) => ({ entry, worth: entry.score / (1 + Math.max(0, i - 2) / 8) }),
    )
  ).sort((a, b) => b.worth - a.worth).slice(0, room / 8);
  const mostFolders = Math.max(2, Math.min(40, Math.floor(room / 500))),
    folders = summariseFolders(ranked, mostFolders);

  const build = (count: number, folderCount = mostFolders): CodeMap => {
    const shown = [...Map.groupBy(turns.slice(0, count), ({ entry }) => entry)].map((
      [entry, { length }],
    ): MapFile => ({
      path: entry.file.path,
      ...summary && entry.summarise(),
      symbols: entry.symbols.slice(0, length).map((
        { symbol: { qualifiedName, kind, startLine, endLine, exported } },
      ) => ({
        qualifiedName,
        kind,
        startLine,
        endLine,
        ...visibility && { exported },
      })),
      omittedSymbols: Math.max(0, entry.symbols.length - length),
    }));
    return {
      totalFiles: files.length,
      folders: listed(folders, folderCount),
      packages: [...Map.groupBy(shown, ({ path }) => folderOf(path) || "./")].map((
        [path, files],
      ) => ({ path, files })),
      omittedFiles: files.length - shown.length,
    };
  };
  return fits(build(0))
    ? build(largestFitting(0, turns.length, (count) => fits(build(count))))
    : build(0, 0);
}
