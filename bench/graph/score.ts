// The rules, the same for every tool.
//
// An edge belongs to the sites in its file with its callee's name and its line. dowse gives the line
// of that name, CodeGraph the line on which the expression starts. Where several sites share all
// three, agreeing with any one of them is enough.
//
// An edge is right if it points at a symbol that has the name of one of the site's targets and spans
// that target's line. The target is the declaration that the compiler picks, so a call through an
// interface goes to the interface's method, and each Java overload is a target of its own. But
// overload signatures and their implementation are one target; construction matches the class or
// the constructor; an enum variant matches its enum; and a receiver of union type matches any arm.
//
// A call through a variable, parameter or field has no declared function as its target, unless the
// declaration itself is a function literal in TypeScript. Nobody need find such a call. An edge from
// it is right if it points at the variable or at what the compiler sees that it holds. The same goes
// for conversions, struct literals, enum variants and functions that a macro defines.
//
// Precision is right / (right + wrong). Any edge from a call that leaves the project is wrong. An
// edge is not judged if the compiler could not resolve its site, or lists no such site: a file that
// it was not given, JSX, a bare decorator, a macro, `super(...)`.
//
// Recall is over the sites whose target is in another file. Methods are those that take a receiver;
// static methods and constructors count as functions.
import type { Edge, Site, Target } from "./site.ts";

/** Sites that a tool should have linked, by whether it did. */
export interface Recall {
  found: number;
  missed: Mistake[];
}

/** A site, and the edges that a tool gave for it, none of which is right. */
export interface Mistake {
  site: Site;
  edges: Edge[];
}

/** How one tool did on one repository. */
export interface Score {
  right: number;
  wrong: Mistake[];
  unjudged: number;
  functions: Recall;
  methods: Recall;
}

/** Scores `edges`, whose lines are to be compared with the sites' field `anchor`. */
export function score(sites: Site[], edges: Edge[], anchor: "line" | "startLine"): Score {
  const siteKey = (site: Site) => `${site.path}:${site[anchor]}:${bare(site.name)}`;
  const edgeKey = (edge: Edge) => `${edge.path}:${edge.line}:${bare(edge.name)}`;
  const sitesAt = Map.groupBy(sites, siteKey);
  const edgesAt = Map.groupBy(edges, edgeKey);

  function recall(kind: Site["kind"]): Recall {
    const wanted = sites.filter((site) =>
      site.kind === kind && site.targets.every((target) => target.path !== site.path)
    );
    const missed = wanted
      .map((site) => ({ site, edges: edgesAt.get(siteKey(site)) ?? [] }))
      .filter(({ site, edges }) => !edges.some((edge) => agrees(edge, site)));
    return { found: wanted.length - missed.length, missed };
  }

  const precision = { right: 0, wrong: [] as Mistake[], unjudged: 0 };
  for (const edge of edges) {
    const candidates = sitesAt.get(edgeKey(edge)) ?? [];
    const judged = candidates.length > 0 && candidates.every((site) => site.kind !== "unknown");
    if (candidates.some((site) => agrees(edge, site))) precision.right++;
    else if (judged) precision.wrong.push({ site: candidates[0], edges: [edge] });
    else precision.unjudged++;
  }
  return { ...precision, functions: recall("function"), methods: recall("method") };
}

function agrees({ to }: Edge, site: Site): boolean {
  // Tools differ in what they call an anonymous default export.
  const sameName = ({ name, line }: Target) =>
    bare(name) === bare(to.name) || name === "default" && line === to.startLine;
  return site.targets.some((target) =>
    target.path === to.path && to.startLine <= target.line && target.line <= to.endLine &&
    sameName(target)
  );
}

/** Without the mark of a private or raw name, which tools may keep or drop. */
function bare(name: string): string {
  return name.replace(/^r?#/, "");
}
