import { checkSymbols } from "./check.ts";

Deno.test("YAML symbols", () =>
  checkSymbols(
    "yaml",
    `
    tool:
      "timeout": 5
      steps:
        - run: { shell: secret }
      <<: *base
    {{- if .Values.a }}
      image: {{ .Values.image }}:latest
    {{- end }}
    # The note.
    note: |
      not: a key
    `,
    `
    1-7 key tool exported | tool
    2-2 key tool.timeout exported | timeout
    3-4 key tool.steps exported | steps
    4-4 key tool.steps.run exported | run
    4-4 key tool.steps.run.shell exported | shell
    7-7 key tool.image exported | image
    10-11 key note exported documented | note
    `,
  ));
