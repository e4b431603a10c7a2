import { checkSymbols } from "./check.ts";

Deno.test("CSS symbols", () =>
  checkSymbols(
    "css",
    `
    /* A card. */
    .card {
      --gap: 1px;
      &-title { width: #{$gap}; }
    }
    @media (min-width: 1px) { a, b:hover { color: red } }
    @keyframes spin { from { top: 0 } }
    $gap: 1px;
    @wide: 2px;
    @mixin pad($size) { $local: 1; padding: $size; }
    %quiet { color: gray }
    `,
    `
    2-5 rule .card exported documented | .card
    3-3 variable --gap exported | --gap
    4-4 rule .card-title exported | &-title
    6-6 rule a, b:hover exported | a, b:hover
    7-7 rule spin exported | @keyframes spin
    8-8 variable $gap exported | $gap
    9-9 variable @wide exported | @wide
    10-10 function pad exported | @mixin pad($size)
    11-11 rule %quiet exported | %quiet
    `,
  ));
