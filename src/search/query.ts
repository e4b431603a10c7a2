import { Lexicon } from "../terms/lexicon.ts";
import { STOP_WORDS } from "../terms/stop_words.ts";

/** A search term, and the word of the query that it comes from. */
export interface QueryTerm {
  term: string;
  word: string;
  /** Whether it is a whole identifier, whose parts are terms too. */
  compound: boolean;
  /** Whether it is more likely phrasing than subject. */
  weak: boolean;
}

/** A query, taken apart. */
export interface Query {
  text: string;
  /** A `name` is one identifier, which may be qualified. */
  shape: "name" | "prose";
  terms: QueryTerm[];
  /** What may name a definition, as parts: `Store.save` has two. */
  names: string[][];
  /** What may name a file, as in a stack trace, in lower case. */
  paths: string[];
  /** The query, flattened, if it may be a quotation such as an error message or a line of code. */
  phrase: string | undefined;
  /** Whether the phrase is just the message of a pasted error. */
  isError: boolean;
}

/** Words that more often say how a question is put or a task is set than what it is about. */
const WEAK_WORDS = new Set(
  `add added adds allow also avoid ensure fix fixed fixes handled handles handling implement
  implementation implemented implements improve instead make more no not now only remove should
  some support update use using work works`.split(/\s+/),
);

const MAX_TERMS = 40, MAX_NAMES = 12;
/** Ranges stand for letters here, since Unicode classes take milliseconds to compile. */
const NAME = /[\w$\xc0-\u058f]+(?:(?:\.|::?|#|\\|->)[\w$\xc0-\u058f]+)*[?!]?/g;
const QUALIFIER = /\.|::?|#|\\|->/;
const OPERATOR = /^[!-/:-@\\^|~]+$/;
const ERROR_MESSAGE = /(?:error|exception|warning|panic|fatal): +(\S+ +\S+ +\S.*)/gi;
const CODE_LIKE = /[_.:#\\>]|.[A-Z]/;

/** Text in lower case, with one space for each run of white space. */
export function flattened(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ");
}

/** Takes a query apart. */
export function parseQuery(input: string): Query {
  const text = input.trim(), unquoted = /^(["'`])(.+)\1$/s.exec(text)?.[2] ?? text;
  const bare = unquoted.replace(/^@|\(\)$/g, ""), spelled = [...text.matchAll(NAME)];
  const isName = spelled.length === 1 && spelled[0][0] === bare || OPERATOR.test(bare);
  const names = isName ? [bare] : spelled
    .filter(({ 0: name, index }) =>
      CODE_LIKE.test(name) || index > 0 && /^[A-Z]/.test(name) ||
      /[`(]/.test(text[index + name.length] ?? "")
    ).map(([name]) => name.replace(/[?!]$/, ""));
  const message = [...text.matchAll(ERROR_MESSAGE)].at(-1)?.[1].trim();
  const quotes = unquoted !== text || /[^\w\s]/.test(text) || text.split(/\s+/, 4).length === 4;
  return {
    text,
    shape: isName ? "name" : "prose",
    terms: termsOf(text, isName),
    names: [...new Set(names)].slice(0, MAX_NAMES)
      .map((name) => spelled.length > 0 ? name.split(QUALIFIER) : [name]),
    paths: text.toLowerCase().replaceAll("\\", "/").split(/[\s"'`():,<>[\]]+/)
      .filter((word) => /\w\.[a-z]\w*$/.test(word)).slice(0, MAX_TERMS)
      .map((path) => `/${path.replace(/^[./]*\//, "")}`),
    phrase: quotes ? flattened(message ?? unquoted) : undefined,
    isError: message !== undefined,
  };
}

/** Whether a query spells a file's path, or the end of it, or a longer path that ends in it. */
export function isSpelled({ paths }: Query, path: string): boolean {
  const own = `/${path.toLowerCase()}`;
  return paths.some((spelled) => own.endsWith(spelled) || spelled.endsWith(own));
}

/** Of a long text, it keeps the whole identifiers and then the longest words. */
function termsOf(text: string, keepAll: boolean): QueryTerm[] {
  const all = new Lexicon().wordsOf(text)
    .map((found) => ({ ...found, weak: !keepAll && WEAK_WORDS.has(found.word) }));
  const telling = keepAll ? all : all.filter(({ word }) => !STOP_WORDS.has(word));
  const terms = [...Map.groupBy(telling.length > 0 ? telling : all, ({ term }) => term).values()]
    .map(([first]) => first);
  const worth = ({ word, compound }: QueryTerm): number => compound ? 9 : Math.min(word.length, 6);
  const kept = new Set(terms.toSorted((a, b) => worth(b) - worth(a)).slice(0, MAX_TERMS));
  return terms.filter((term) => kept.has(term));
}
