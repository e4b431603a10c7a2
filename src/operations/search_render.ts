import { renderRelations } from "../graph/queries/relations.ts";
import { lines, type Style } from "../render/style.ts";
import type { Hit } from "../search/types.ts";
import { renderMemories } from "./memory/relevant.ts";
import type { SearchResult } from "./search.ts";

function renderHit(hit: Hit, style: Style, firstOfFile: boolean): string {
  const { path, startLine, endLine, qualifiedName, snippet, snippetStart, explain, relations } =
    hit;
  // Markdown does not number the lines, so a part could pass for the whole.
  const count = snippet?.split("\n").length ?? 0, first = snippetStart ?? startLine;
  const from = count > 0 && count <= endLine - startLine && `shows ${first}-${first + count - 1}`;
  const title = [
    style.place(path, startLine, endLine),
    qualifiedName && style.strong(qualifiedName),
    style.dim(`(${[hit.why, from].filter(Boolean).join("; ")})`),
  ];
  const related = relations && firstOfFile ? renderRelations(relations, style) : "";
  const parts = Object.entries(explain ?? {}).map(([name, part]) => `${name} ${part}`);
  return lines(
    title.filter(Boolean).join(" "),
    explain && style.item(style.dim(`score ${hit.score} = ${parts.join(", ")}`)),
    snippet !== undefined && style.block(snippet, { firstLine: snippetStart }),
    related !== "" && style.item(related),
  );
}

/** A page of hits as text. */
export function renderHits({ hits, truncated, memories }: SearchResult, style: Style): string {
  if (hits.length + memories.length === 0) {
    return truncated ? "No hit fits the budget." : "No hits.";
  }
  return [
    ...hits.map((hit, i) =>
      renderHit(hit, style, hits.findIndex(({ path }) => path === hit.path) === i)
    ),
    ...renderMemories(memories, style),
    ...truncated ? [style.dim("More hits follow, past the limit.")] : [],
  ].join(hits.some(({ snippet }) => snippet !== undefined) || memories.length > 0 ? "\n\n" : "\n");
}
