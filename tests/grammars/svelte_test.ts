import { checkSymbols } from "./check.ts";

Deno.test("Svelte symbols", () =>
  checkSymbols(
    "svelte",
    `
    <script module>
      const LIMIT = 10;
      export { LIMIT };
    </script>
    <script lang="ts">
      export let size: number = 1;
      const add = (item: Item) => {};
    </script>
    {#snippet row(item)}
      <li>{item}</li>
    {/snippet}
    <svelte:head><script>var tracker = 1;</script></svelte:head>
    `,
    `
    1-12 module default exported | <default>
    2-2 constant LIMIT exported | const LIMIT
    6-6 variable size exported | let size: number
    7-7 function add | const add = (item: Item)
    9-11 function row | {#snippet row(item)}
    `,
  ));
