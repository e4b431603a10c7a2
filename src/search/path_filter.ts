import { requireModule } from "../assets.ts";

type Test = (path: string) => boolean;
type Picomatch = (glob: string, options: { dot: boolean }) => Test;

function compileGlob(glob: string): Test {
  const picomatch = requireModule<Picomatch>("picomatch", () => import.meta.resolve("picomatch"));
  const matches = picomatch(glob, { dot: true });
  return (path) => matches(path);
}

/** A user's path with `/` alone, and whether it starts at the root. */
function normalise(given: string, root: string): { path: string; rooted: boolean } {
  const slashed = given.replaceAll("\\", "/"), top = `${root.replaceAll("\\", "/")}/`;
  const inside = `${slashed}/`.startsWith(top) ? `/${slashed.slice(top.length)}` : slashed;
  const path = inside.split("/").filter((part) => part !== "" && part !== ".").join("/");
  return { path, rooted: /^\.?\//.test(inside) };
}

function pathTest(given: string, root: string): Test {
  const { path: pattern, rooted } = normalise(given, root);
  if (pattern === "") return () => true;
  const anywhere = !rooted && !pattern.includes("/");
  const literal: Test = anywhere
    ? (path) => `/${path}/`.includes(`/${pattern}/`)
    : (path) => `${path}/`.startsWith(`${pattern}/`);
  if (!/[*?[{]/.test(pattern)) return literal;
  const glob = anywhere ? `**/${pattern}` : pattern;
  const file = compileGlob(glob), below = compileGlob(`${glob}/**/*`);
  return (path) => file(path) || below(path) || literal(path);
}

/**
 * Tests paths against files, folders and globs. As in `.gitignore`, a pattern without a slash
 * matches at any depth, and a folder stands for all below it. A leading `!` leaves out.
 */
export function pathFilter(patterns: string[], root: string): Test {
  const tests = (negated: boolean): Test[] =>
    patterns.filter((pattern) => pattern.startsWith("!") === negated)
      .map((pattern) => pathTest(pattern.slice(Number(negated)), root));
  const wanted = tests(false), unwanted = tests(true);
  return (path) =>
    (wanted.length === 0 || wanted.some((test) => test(path))) &&
    !unwanted.some((test) => test(path));
}

/** Tests whether paths lie below a folder that is given by its path, last parts, or dotted name. */
export function packageFilter(given: string, root: string): Test {
  const { path: folder, rooted } = normalise(given, root);
  if (folder === "") return () => true;
  if (rooted) return (path) => path.startsWith(`${folder}/`);
  const spellings = [`/${folder}/`, `/${folder.replace(/(?<=\w)(?:\.|::)/g, "/")}/`];
  return (path) => spellings.some((spelling) => `/${path}`.includes(spelling));
}
