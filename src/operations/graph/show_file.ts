import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Show a file's outline, imports, importers and tests",
  access: "read",
  input: z.object({
    path: nameField("A file's path, or the end of it"),
    limit: limitField(100, "symbols"),
  }),
  positionals: ["path"],
  aliases: { path: ["file", "target"] },
  examples: ["src/store.ts"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
