import type { Session } from "./session.ts";

/** What a server can be asked about a definition. */
export type Relation = "references" | "callers" | "callees";

/** A definition, by where its name stands. The column counts UTF-16 units from 0. */
export interface Subject {
  path: string;
  name: string;
  line: number;
  column: number;
  /** Files that are known to use it, perhaps under another name. */
  users: string[];
}

/** A line of the project that a server pointed at. */
export interface Sighting {
  path: string;
  line: number;
  /** For a callee in the project, where its name stands in its definition. */
  target?: Sighting;
}

/** What a server found. */
export interface Findings {
  sightings: Sighting[];
  /** Why there may be more. */
  caveat?: string;
}

interface Range {
  start: { line: number; character: number };
}

interface Location {
  uri: string;
  range: Range;
  target?: Location;
}

interface HierarchyCall {
  from?: { uri: string };
  to?: { uri: string; selectionRange: Range };
  fromRanges: Range[];
}

async function locations(
  session: Session,
  relation: Relation,
  subject: Subject,
): Promise<Location[] | undefined> {
  const uri = session.uriOf(subject.path);
  const position = { line: subject.line - 1, character: subject.column };
  const at = { textDocument: { uri }, position };
  if (relation === "references") {
    // With the declaration, an empty list shows that the server does not know the symbol.
    const context = { includeDeclaration: true };
    const found = await session.request<Location[]>("textDocument/references", { ...at, context });
    if (!found?.length) return undefined;
    return found.filter(({ uri, range: { start } }) =>
      start.line !== position.line || start.character !== position.character ||
      session.pathOf(uri) !== subject.path
    );
  }
  const [item] = await session.request<object[]>("textDocument/prepareCallHierarchy", at) ?? [];
  if (!item) return undefined;
  const method = `callHierarchy/${relation === "callers" ? "incoming" : "outgoing"}Calls`;
  const calls = await session.request<HierarchyCall[]>(method, { item }) ?? [];
  return calls.flatMap(({ from, to, fromRanges }) =>
    fromRanges.map((range) => ({
      uri: from?.uri ?? uri,
      range,
      target: to && { uri: to.uri, range: to.selectionRange },
    }))
  );
}

function sightingOf(session: Session, { uri, range, target }: Location): Sighting | undefined {
  const path = session.pathOf(uri);
  if (path === undefined) return undefined;
  return { path, line: range.start.line + 1, target: target && sightingOf(session, target) };
}

/** Asks a server about a definition. Undefined if it does not know it, as when no build has it. */
export async function ask(
  session: Session,
  relation: Relation,
  subject: Subject,
): Promise<Findings | undefined> {
  const { needsOpenFiles, caveat } = session.choice.profile;
  await session.open([subject.path]);
  let allOpen = true;
  if (needsOpenFiles && relation !== "callees") {
    allOpen = await session.openMentions(subject.name);
    if (allOpen) await session.open(subject.users);
  }
  const found = await locations(session, relation, subject);
  return found && {
    sightings: found.flatMap((location) => sightingOf(session, location) ?? []),
    caveat: session.trouble
      ? `it reported "${session.trouble}"`
      : allOpen
      ? caveat
      : "too many files hold the name to show it all of them",
  };
}
