import assert from "node:assert/strict";
import { score } from "./score.ts";
import type { Edge, Site } from "./site.ts";

const site: Site = {
  path: "shop.ts",
  line: 5,
  startLine: 4,
  name: "save",
  kind: "method",
  targets: [{ path: "store.ts", line: 11, name: "save" }],
};
const edge: Edge = {
  path: "shop.ts",
  line: 5,
  name: "save",
  to: { path: "store.ts", name: "save", startLine: 10, endLine: 12 },
};

function tally(sites: Site[], edges: Edge[], anchor: "line" | "startLine" = "line") {
  const { right, wrong, unjudged, methods } = score(sites, edges, anchor);
  const counts = { right, wrong: wrong.length, unjudged, found: methods.found };
  const all = Object.entries({ ...counts, missed: methods.missed.length });
  return Object.fromEntries(all.filter(([, count]) => count > 0));
}

Deno.test("an edge to the declared target is right, at the line that its tool reports", () => {
  assert.deepEqual(tally([site], [edge]), { right: 1, found: 1 });
  assert.deepEqual(tally([site], [{ ...edge, line: 4 }], "startLine"), { right: 1, found: 1 });
  assert.deepEqual(tally([site], [{ ...edge, line: 4 }]), { unjudged: 1, missed: 1 });
});

Deno.test("a namesake, or the class around the target, is wrong", () => {
  for (const other of [{ path: "a.ts" }, { startLine: 20, endLine: 22 }, { name: "Store" }]) {
    const edges = [{ ...edge, to: { ...edge.to, ...other } }];
    assert.deepEqual(tally([site], edges), { wrong: 1, missed: 1 });
  }
});

Deno.test("an edge from a call that leaves the project is wrong", () => {
  assert.deepEqual(tally([{ ...site, kind: "outside", targets: [] }], [edge]), { wrong: 1 });
});

Deno.test("a site that the compiler could not resolve counts neither way", () => {
  assert.deepEqual(tally([{ ...site, kind: "unknown", targets: [] }], [edge]), { unjudged: 1 });
});

Deno.test("recall leaves out calls through variables and calls within a file", () => {
  assert.deepEqual(tally([{ ...site, kind: "value" }, { ...site, path: "store.ts" }], []), {});
});
