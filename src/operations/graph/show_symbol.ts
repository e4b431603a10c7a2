import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Show the code of a symbol",
  access: "read",
  input: z.object({
    name: symbolField(),
    in: nameField("Only definitions below this folder").optional(),
    limit: limitField(3, "definitions"),
    maxLines: limitField(200, "lines of each"),
  }),
  positionals: ["name"],
  aliases: NAME_ALIASES,
  examples: ["Store.save", "main --in cmd/server"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
