import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Map the packages, files and symbols, the most central first",
  access: "read",
  input: z.object({
    prefix: z.string().trim().max(1000).optional().describe(
      "Only this folder, or the paths that start so",
    ),
    maxTokens: z.int().min(50).max(1_000_000).default(2000).describe("A budget for the answer"),
    codeOnly: z.boolean().default(true).describe("Leave out prose and data files"),
    summary: z.boolean().default(true).describe("Give each file's size, purpose and tests"),
    visibility: z.boolean().default(true).describe("Mark exported symbols"),
    write: z.boolean().default(false).describe("Save the map as CODEMAP.md"),
  }),
  positionals: ["prefix"],
  localFields: ["write"],
  aliases: { prefix: ["path"], summary: ["showSummary"], visibility: ["showVisibility"] },
  examples: ["src/store --max-tokens 4000", "--write"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
