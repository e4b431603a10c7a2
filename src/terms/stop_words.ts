/** English words that say nothing of what a query is about. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a an and are as at be been by can do does don for from has have how if in into is it its of on or
  that the their them then there these this those to via was we were what when where which while who
  why will with`.split(/\s+/),
);
