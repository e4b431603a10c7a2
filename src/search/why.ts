import type { Inquiry } from "./inquiry.ts";
import type { Location } from "./locate.ts";
import { nameOf, overlap } from "./names.ts";
import type { Candidate } from "./rank.ts";

const MAX_WORDS = 3;

/** Why a hit matched, in a few words. */
export function whyOf(inquiry: Inquiry, candidate: Candidate, location: Location): string {
  const { keywords, meaning } = inquiry, { file, index, evidence, parts } = candidate;
  const { symbol, whole, marks, startLine, endLine } = location;
  if (evidence?.exactness && evidence.symbol?.id === symbol?.id) return "exact name";
  if (evidence?.verbatim) return "exact text";

  const named = keywords.filter((keyword) =>
    whole && overlap(nameOf(symbol!.name), [keyword], "chunkShare").ofQuery > 0
  );
  const marked = marks.filter(({ line }) => line >= startLine && line <= endLine);
  const written = [...new Set(marked.map(({ keyword }) => keyword))];
  const byName = named.length > 0 && named.length * 2 >= written.length,
    found = byName ? named : written;
  const words = found.filter(({ compound }) => !compound).map(({ word }) => word.slice(0, 20));
  const reasons = [
    words.length > 0 &&
    `${byName ? "name" : "text"}: ${words.slice(0, MAX_WORDS).join(" ")}`,
    (parts.fileName > 0.5 || parts.path > 0 || parts.folderName > 0.5) && "path",
    meaning?.matches.get(file)?.includes(index) && "meaning",
  ];
  return reasons.filter(Boolean).slice(0, 2).join(", ") || "words in its text or path";
}
