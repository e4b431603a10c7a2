import { checkSymbols } from "./check.ts";

Deno.test("Markdown symbols", () =>
  checkSymbols(
    "markdown",
    `
    ---
    # not: a heading
    ---
    Before.
    # Guide #
    Text.

    Using \`dowse\`
    -------------
    ### [Deep](http://example.com) {#deep}
    \`\`\`sh
    # a comment
    \`\`\`
    <!--
    # hidden
    -->
    - item
    ---
    ## Next
    Last
    ====
    `,
    `
    5-19 section Guide exported | # Guide
    8-18 section Guide.Using dowse exported | ## Using dowse
    10-18 section Guide.Using dowse.Deep exported | ### Deep
    19-19 section Guide.Next exported | ## Next
    20-21 section Last exported | # Last
    `,
  ));
