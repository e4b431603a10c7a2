import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "List the tests that cover a symbol or a file, the likeliest first",
  access: "read",
  input: z.object({
    name: nameField("A symbol's name, or a path"),
    limit: limitField(10, "test files"),
  }),
  positionals: ["name"],
  aliases: { name: ["target", "symbol", "path"] },
  examples: ["Store.save", "src/store.ts"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
