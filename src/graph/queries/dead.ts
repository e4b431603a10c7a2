import {
  hasCallables,
  implementsTrait,
  isCommentLine,
  isConstructor,
  isDecorated,
  isImplicit,
  isProse,
} from "../../../grammars/conventions.ts";
import type { SymbolKind } from "../../chunk/types.ts";
import { roleOfFile } from "../../search/corpus.ts";
import type { FileEntry } from "../../store/files.ts";
import { fileOf, type NodeId } from "../../store/ids.ts";
import { largestSymbols } from "../../store/query_symbols.ts";
import { type StoredSymbol, symbolsNamed } from "../../store/symbols.ts";
import { headOfDefinition } from "./body.ts";
import { isCallable, ownerOf, withMembers } from "./outline.ts";
import { filesSpelling, wholeWord } from "./spelling.ts";
import { isTestCode } from "./test_code.ts";
import type { CodeSymbol } from "./types.ts";
import { byText, described, type View } from "./view.ts";

/** Why a symbol that nothing refers to may be needed all the same. */
export type DeadFlag = "decorated" | "public" | "outside-base" | "tested";

/** A symbol that nothing outside tests refers to. */
export interface DeadSymbol extends CodeSymbol {
  /** Its length. */
  lines: number;
  /** Why it may be needed all the same. */
  flags: DeadFlag[];
}

/** The symbols that look unused. */
export interface DeadCode {
  /** The largest first. */
  symbols: DeadSymbol[];
  /** Further ones that were found. */
  omitted: number;
  /** Smaller symbols, which were not looked at. */
  unchecked: number;
}

const KINDS: SymbolKind[] = [
  "function",
  "method",
  "class",
  "interface",
  "trait",
  "struct",
  "enum",
  "type",
  "constant",
  "variable",
];

/** A name that more files than this may spell is taken to be in use. */
const MAX_FILES = 40;

/** The search ends after this many symbols or files; after a tenth of them, once the list is full. */
const MAX_CHECKED = 20_000, MAX_OPENED = 3_000;

function hasOutsideBase(view: View, type: NodeId): boolean {
  const types = new Set([type]);
  for (const each of types) {
    for (const { to } of view.graph.supertypes(each)) {
      if (to === undefined) return true;
      types.add(to);
    }
  }
  return false;
}

/** Whether a file spells the name anywhere but in a comment, a definition or a use of a namesake. */
function mentions(view: View, file: FileEntry, symbol: StoredSymbol, own: StoredSymbol[]): boolean {
  const lines = view.snapshot.lines(file);
  if (!lines) return true;
  const spelled = [...lines.text.matchAll(new RegExp(wholeWord(symbol.name), "g"))]
    .map(({ index }) => lines.lineAt(index)).filter((line) =>
      !own.some(({ path, leadLine, endLine }) =>
        path === file.path && leadLine <= line && line <= endLine
      ) &&
      !isCommentLine(lines.slice(line))
    );
  if (spelled.length === 0) return false;
  const explained = [
    ...symbolsNamed(view.store, symbol.name).filter(({ id, name }) =>
      fileOf(id) === file.id && name === symbol.name
    )
      .map((other) => other.startLine + headOfDefinition(view, other).split("\n").length - 1),
    ...view.graph.referencesIn(file.id, { dispatch: false })
      .filter(({ name, evidence, from }) =>
        name === symbol.name && (evidence === "resolved" || isTestCode(view, from))
      )
      .map(({ line }) => line),
  ];
  return spelled.some((line) =>
    !explained.includes(line) || explained.splice(explained.indexOf(line), 1).length === 0
  );
}

/** The flags of a symbol that looks unused; undefined if anything speaks for keeping it. */
function verdictOn(
  view: View,
  symbol: StoredSymbol,
  opened: Set<FileEntry>,
): DeadFlag[] | undefined {
  const { graph } = view, { id, name } = symbol, parent = view.parentOf(symbol);
  if (
    !/^[\p{L}_$#]/u.test(name) || name === "default" ||
    isImplicit(view.fileAround(id).language, name)
  ) return;
  if (
    parent &&
    (isCallable(parent) || parent.kind === "variable" || parent.kind === "constant" ||
      parent.kind === "enum" && !isCallable(symbol))
  ) return;
  const spelling = filesSpelling(view, name);
  const files = [...spelling ?? []].map((id) => view.file(id)).filter((file) =>
    roleOfFile(file) !== "test" && !isProse(file.language)
  );
  if (!spelling || files.length > MAX_FILES) return;
  const own = withMembers(view, symbol), inside = new Set(own.map(({ id }) => id));
  const uses = graph.referencesTo(id).references.filter(({ from }) =>
    !inside.has(from) && view.symbol(from)?.qualifiedName !== symbol.qualifiedName
  );
  if (uses.some(({ from }) => !isTestCode(view, from)) || isTestCode(view, id)) return;
  const owner = ownerOf(view, symbol);
  if (
    owner && isConstructor(name, owner.name) ||
    graph.overridden(id).length + graph.implementations(id).length > 0 && isCallable(symbol)
  ) return;
  if (
    files.sort((a, b) => byText(a.path, b.path)).some((file) =>
      opened.add(file) && mentions(view, file, symbol, own)
    )
  ) return;
  const flags: Record<DeadFlag, boolean> = {
    "decorated": isDecorated(headOfDefinition(view, symbol)),
    "public": symbol.exported && (owner?.exported ?? true),
    "outside-base": !!owner && hasOutsideBase(view, owner.id) ||
      implementsTrait(parent?.signature ?? ""),
    "tested": uses.length > 0,
  };
  return (Object.keys(flags) as DeadFlag[]).filter((flag) => flags[flag]);
}

/** The largest symbols of these files that nothing outside tests refers to or mentions. */
export function deadCode(view: View, files: readonly FileEntry[], limit: number): DeadCode {
  const judged = files.filter((file) =>
    roleOfFile(file) === "source" && hasCallables(file.language)
  );
  const { ids, total } = largestSymbols(view.store, judged.map(({ id }) => id), KINDS, MAX_CHECKED);
  const found = new Map<NodeId, DeadSymbol>(), opened = new Set<FileEntry>();
  let checked = 0;
  for (const id of ids) {
    const share = found.size > limit ? 0.1 : 1;
    if (checked >= share * MAX_CHECKED || opened.size >= share * MAX_OPENED) break;
    checked++;
    const symbol = view.symbol(id)!;
    const flags = found.has(view.parentOf(symbol)?.id ?? -1)
      ? undefined
      : verdictOn(view, symbol, opened);
    if (flags) {
      found.set(id, { ...described(symbol), lines: symbol.endLine - symbol.startLine + 1, flags });
    }
  }
  return {
    symbols: [...found.values()].slice(0, limit),
    omitted: Math.max(0, found.size - limit),
    unchecked: total - checked,
  };
}
