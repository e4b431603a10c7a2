import { Lexicon } from "../terms/lexicon.ts";

/** A search term, and the word of the query that it comes from. */
export interface QueryTerm {
  term: string;
  word: string;
  /** Whether it is a whole identifier, whose parts are terms too. */
  compound: boolean;
}

/** A query, taken apart. */
export interface Query {
  text: string;
  /** A `name` is one identifier, which may be qualified. */
  shape: "name" | "prose";
  terms: QueryTerm[];
  /** What may name a definition, as parts: `Store.save` has two. */
  names: string[][];
}

const STOP_WORDS = new Set(
  `a an and are as at be been by can do does for from has have how if in into is it its of on or
  that the their them then there these this those to via was we were what when where which while who
  why will with`.split(/\s+/),
);

const MAX_TERMS = 48, MAX_NAMES = 12;
const NAME = /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::?|#|\\|->)[\p{L}_$][\p{L}\p{N}_$]*)*[?!]?/gu;
const QUALIFIER = /\.|::?|#|\\|->/;
const CODE_LIKE = /[_.:#\\>]|.\p{Lu}/u;

/** Takes a query apart. */
export function parseQuery(input: string): Query {
  const text = input.trim(), bare = text.replace(/^[`'"@]+|(?:\(\))?[`'"]*$/g, "");
  const spelled = [...text.matchAll(NAME)];
  const shape = spelled.length === 1 && spelled[0][0] === bare ? "name" : "prose";
  const names = spelled
    .filter(({ 0: name, index }) =>
      shape === "name" || CODE_LIKE.test(name) || index > 0 && /^\p{Lu}/u.test(name) ||
      /[`(]/.test(text[index + name.length] ?? "")
    )
    .map(([name]) => shape === "name" ? name : name.replace(/[?!]$/, ""));
  return {
    text,
    shape,
    terms: termsOf(text, shape === "name"),
    names: [...new Set(names)].slice(0, MAX_NAMES).map((name) => name.split(QUALIFIER)),
  };
}

function termsOf(text: string, keepAll: boolean): QueryTerm[] {
  const lexicon = new Lexicon();
  lexicon.scan(text);
  const all = lexicon.words.map((word, id) => ({
    term: lexicon.terms[lexicon.termIds[id]],
    word,
    compound: lexicon.compound[id],
  }));
  const telling = keepAll ? all : all.filter(({ word }) => !STOP_WORDS.has(word));
  const byTerm = Map.groupBy(telling.length > 0 ? telling : all, ({ term }) => term);
  return [...byTerm.values()].map(([first]) => first).slice(0, MAX_TERMS);
}
