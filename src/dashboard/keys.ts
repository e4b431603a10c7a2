import type { Key } from "ink";
import { printable } from "../render/printable.ts";
import type { Session } from "./session.ts";
import { clamp, selected } from "./state.ts";

const MAX_QUERY = 1000;

/** What a key press needs to know of the screen. */
export interface Screen {
  /** The rows that a page key moves by. */
  step: number;
  /** How far the open page can scroll. */
  maxScroll(): number;
  quit(): void;
}

function movement(input: string, key: Partial<Key>, step: number): number {
  if (key.upArrow || input === "k") return -1;
  if (key.downArrow || input === "j") return 1;
  if (key.pageUp) return -step;
  if (key.pageDown || input === " ") return step;
  if (key.home || input === "g") return -Infinity;
  return key.end || input === "G" ? Infinity : 0;
}

/** Adds typed or pasted text to the query, if one is being typed. */
export function type(session: Session, text: string): void {
  const { search } = session.state;
  if (!search?.typing) return;
  const query = (search.query + printable(text.replace(/\s/g, " "))).slice(0, MAX_QUERY);
  session.set({ search: { ...search, query } });
}

function edit(session: Session, input: string, key: Partial<Key>): void {
  const search = session.state.search!, { query } = search;
  const setQuery = (query: string): void => session.set({ search: { ...search, query } });
  if (key.escape || key.return && query.trim() === "") session.set({ search: undefined });
  else if (key.return) {
    session.set({ search: { query, typing: false, cursor: 0 } });
    session.search();
  } else if (key.backspace || key.delete) {
    setQuery(query.slice(0, [...new Intl.Segmenter().segment(query)].at(-1)?.index));
  } else if (key.ctrl && input === "u") setQuery("");
  else if (key.ctrl && input === "w") setQuery(query.replace(/\S*\s*$/, ""));
  else if (!key.ctrl && !key.meta) type(session, input);
}

/** Acts on one key, or on several that arrived together. */
export function press(session: Session, screen: Screen, input: string, key: Partial<Key>): void {
  if ([...input].length > 1) {
    for (const one of input) {
      press(session, screen, one, { return: one === "\r", backspace: one === "\x7f" });
    }
    return;
  }
  session.set({ notice: undefined });
  const { search, page, cursor } = session.state;
  if (search?.typing) return edit(session, input, key);
  if (key.ctrl) return;
  const by = movement(input, key, screen.step);
  if (by !== 0) {
    if (page) {
      session.set({ page: { ...page, scroll: clamp(page.scroll + by, screen.maxScroll()) } });
    } else if (search) {
      const last = (search.items?.length ?? 0) - 1;
      session.set({ search: { ...search, cursor: clamp(search.cursor + by, last) } });
    } else session.select(cursor + by);
  } else if (key.escape || key.leftArrow) {
    session.set(page ? { page: undefined } : { search: undefined });
  } else if (key.return || key.rightArrow) {
    const item = selected(session.state);
    if (item && !page) session.set({ page: { item, scroll: 0 } });
  } else if (input === "/") {
    session.set({ page: undefined, search: { query: "", typing: true, cursor: 0 } });
  } else if (input === "?") session.set({ page: page && !page.item ? undefined : { scroll: 0 } });
  else if (input === "r") session.refresh();
  else if (input === "R") session.reindex();
  else if (input === "q") screen.quit();
}
