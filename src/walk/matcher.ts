import ignore, { type Ignore } from "ignore";

/** Patterns in `.gitignore` syntax. */
export interface Matcher {
  /** Whether the last pattern to match ignores `path`; undefined if none does. A folder ends in `/`. */
  test(path: string): boolean | undefined;
  /** The same patterns, but for `folder` no longer being ignored as a whole. */
  reopen(folder: string): Matcher;
}

/**
 * git's `?` and `[…]` each match one byte. So every byte of a wide character becomes a character
 * of its own, from a block that has no cases and no spaces.
 */
function asBytes(text: string): string {
  return text.replace(
    /[\u0080-\uffff]+/g,
    (wide) =>
      Array.from(new TextEncoder().encode(wide), (byte) => String.fromCharCode(0x4e00 + byte)).join(
        "",
      ),
  );
}

/** A piece of a pattern: a plain class, a literal character, or whatever else. */
const TOKEN = /(\[[a-z\d]+\])|\[.*|[*?]|\s+$|\\?(.)/gis;

/** A regular expression found in `/path/` whenever `pattern` matches: its longest fixed run. */
function clueOf(pattern: string): string {
  const runs = [["/"]];
  for (const [, choice, literal] of pattern.replace(/^!?\/?|\/\s*$/g, "").matchAll(TOKEN)) {
    const piece = choice ?? literal?.replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
    if (piece) runs.at(-1)!.push(piece);
    else runs.push([]);
  }
  runs.at(-1)!.push("/");
  return runs.reduce((best, run) => run.length >= best.length ? run : best).slice(-40).join("");
}

function matcherFrom(patterns: Ignore, clues: RegExp, empty: () => Ignore): Matcher {
  return {
    test(path) {
      const bytes = asBytes(path);
      // Most paths match nothing, which one search shows far sooner than each pattern in turn.
      if (!clues.test(`/${bytes}/`)) return undefined;
      const { ignored, unignored } = patterns.test(bytes);
      return ignored || unignored ? ignored : undefined;
    },
    reopen(folder) {
      const exception = `!/${asBytes(folder).replace(/[\\*?[\]]/g, "\\$&")}`;
      return matcherFrom(empty().add(patterns).add([exception]), clues, empty);
    },
  };
}

/** No path is longer, and the time to compile a pattern grows with the square of its length. */
const MAX_PATTERN = 4096;

/** Compiles the `lines` of an ignore file. What is in an ignored folder is ignored too. */
export function compileMatcher(lines: string[], ignoreCase = false): Matcher {
  const patterns = lines.filter((line) => line.length <= MAX_PATTERN && /^(?!#) *[^ ]/.test(line))
    .map(asBytes);
  const clues = new RegExp(patterns.map(clueOf).join("|"), ignoreCase ? "i" : "");
  const empty = () => ignore({ ignoreCase, allowRelativePaths: true });
  return matcherFrom(empty().add(patterns), clues, empty);
}
