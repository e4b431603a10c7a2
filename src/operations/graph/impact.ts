import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Show what a change may break, and the tests to run",
  access: "read",
  input: z.object({
    name: nameField("A symbol's name, or a path").optional(),
    since: nameField("In place of a name: all that changed since this git revision").optional(),
    depth: z.int().min(1).max(50).default(3).describe("How many calls away to look"),
    limit: limitField(40, "callers"),
  }),
  positionals: ["name"],
  aliases: { name: ["target", "symbol", "path"] },
  examples: ["Store.save", "src/store.ts --depth 2", "--since main"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
