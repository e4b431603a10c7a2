import type { Drift, Memory, MemoryNote } from "../../memory/types.ts";
import { lines, type Style } from "../../render/style.ts";

const DRIFTS: Record<Drift["state"], string> = {
  changed: "has changed",
  missing: "is gone",
  refused: "is outside the project or may hold secrets",
  unanchored: "has no anchor yet",
};

/** `src/a.ts:3-9 has changed`. */
export function describeDrift({ target, state }: Drift): string {
  return `${target} ${DRIFTS[state]}`;
}

/** A memory's kind, title and id on one line, with its drift below. */
export function renderHead(memory: Omit<MemoryNote, "summary">, style: Style): string[] {
  return [
    `${style.strong(memory.title)} ${style.dim(`(${memory.kind} ${memory.id})`)}`,
    ...memory.drift.map((drift) =>
      style.item(`${style.status("warn")} stale: ${describeDrift(drift)}`)
    ),
  ];
}

/** A whole memory. */
export function renderMemory(memory: Memory, style: Style): string {
  const places = memory.evidence.map(({ path, startLine, endLine }) =>
    style.place(path, startLine, endLine)
  );
  const facts = Object.entries({ tags: memory.tags, links: memory.links, evidence: places })
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) => style.item(`${style.dim(`${name}:`)} ${values.join(", ")}`));
  return lines(
    renderHead(memory, style),
    facts,
    memory.body !== "" && style.block(memory.body, { language: "markdown" }),
  );
}
