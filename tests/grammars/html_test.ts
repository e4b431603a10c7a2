import { checkSymbols } from "./check.ts";

Deno.test("HTML symbols", () =>
  checkSymbols(
    "html",
    `
    <html><head><title>Shop</title></head>
    <main id=content>
    <h1 id="top">All <b>items</b></h1>
    <p>Text</p>
    <h2>Sale</h2>
    <input id="query" value="secret">
    <h1>About</h1>
    </main></html>
    `,
    `
    1-1 section Shop exported | <title>Shop</title>
    2-8 key content exported | <main id="content">
    3-6 section All items exported | <h1>All items</h1>
    3-3 key top exported | <h1 id="top">
    5-6 section Sale exported | <h2>Sale</h2>
    6-6 key query exported | <input id="query">
    7-7 section About exported | <h1>About</h1>
    `,
  ));
