import assert from "node:assert/strict";
import { currentPage, PAGE } from "../scripts/reference.ts";
import { exists } from "../src/real_path.ts";

const DOCS = new URL("../docs/", import.meta.url), README = new URL("../README.md", DOCS);
const pages = [...Deno.readDirSync(DOCS)].map(({ name }) => new URL(name, DOCS));

Deno.test("the command reference is current: run `deno task reference`", async () => {
  assert.equal(Deno.readTextFileSync(PAGE), await currentPage());
});

Deno.test("the README lists every page, and no link or script in the docs is broken", () => {
  const broken = [README, ...pages].flatMap((page) => {
    const text = Deno.readTextFileSync(page);
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, to]) =>
      new URL(to, page)
    );
    const paths = [...text.matchAll(/(?<=[` ])((?:bench|scripts)\/[\w/]+\.ts)\b/g)].map((
      [, path],
    ) => new URL(path, README));
    return [...links, ...paths].filter(({ pathname }) => !exists(decodeURI(pathname))).map(String);
  });
  assert.deepEqual(broken, []);
  const readme = Deno.readTextFileSync(README);
  assert.deepEqual(
    pages.filter(({ href }) => !readme.includes(href.slice(href.lastIndexOf("docs/")))),
    [],
  );
});
