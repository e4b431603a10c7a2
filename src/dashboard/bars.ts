import { ago } from "../operations/status.ts";
import { counted } from "../render/style.ts";
import type { State } from "./state.ts";
import { type Glyphs, type Line, meter, spread, widthOf, wrap } from "./text.ts";

function freshness({ status, busy }: State, glyphs: Glyphs, roomy: boolean): Line {
  if (busy) {
    const { done = 0, total = 0 } = busy.progress ?? {}, share = done / (total || 1);
    return [[`${busy.label} `, "accent"], ...meter(share, roomy ? 16 : 6, glyphs)];
  }
  if (!status) return [];
  const { ageSeconds, pending } = status;
  if (ageSeconds === null) return [[`${glyphs.dot} no index`, "warn"]];
  return [
    pending === 0
      ? [`${glyphs.dot} up to date`, "good"]
      : [`${glyphs.dot} ${counted(pending, "file")} changed`, "warn"],
    [
      roomy ? ` ${glyphs.sep} indexed ${ageSeconds < 60 ? "just now" : ago(ageSeconds)}` : "",
      "dim",
    ],
  ];
}

/** The top row: the project, or the query, and how fresh the index is. */
export function header(state: State, width: number, glyphs: Glyphs): Line {
  const { search, status } = state, right = freshness(state, glyphs, width >= 70);
  const left: Line = [[" dowse  ", "accent"]];
  if (search) left.push(["/ ", "dim"]);
  // The end of a path or of a query is the part worth seeing.
  const text = [...search?.query ?? status?.root ?? ""].slice(-width);
  const room = width - widthOf([...left, ...right]) - 4;
  let lead = "";
  while (text.length > 0 && widthOf([[lead + text.join("")]]) > room) {
    text.shift(), lead = glyphs.cut;
  }
  left.push([lead + text.join(""), "strong"], [search?.typing ? "_" : "", "accent"]);
  return spread(left, [...right, [" "]], width, glyphs);
}

/** The bottom rows: a notice, or the keys that apply. */
export function footer({ notice, search, page }: State, width: number, glyphs: Glyphs): Line[] {
  if (notice) {
    return wrap(notice.text, width - 2).slice(0, 3).map((row) => [[` ${row}`, notice.tone]]);
  }
  const keys = search?.typing ? [["enter", "search"], ["esc", "cancel"]] : [
    [glyphs.arrows, page ? "scroll" : "move"],
    ...page ? [] : [["enter", "open"]],
    ...page || search ? [["esc", "back"]] : [],
    ["/", "search"],
    ["r", "refresh"],
    ["R", "reindex"],
    ["?", "help"],
    ["q", "quit"],
  ];
  const line = (): Line =>
    keys.flatMap(([key, does]) => [[` ${key}`, "accent"], [` ${does} `, "dim"]]);
  while (keys.length > 2 && widthOf(line()) > width) keys.splice(-3, 1);
  return [line()];
}
