import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Pack what is needed to work on a symbol or a file, within a budget",
  access: "read",
  input: z.object({
    name: nameField("A symbol's name, or a path"),
    budget: z.int().min(300).max(1_000_000).default(4000).describe("The most characters"),
  }),
  positionals: ["name"],
  aliases: { name: ["target", "symbol", "path"] },
  examples: ["Store.save", "src/store.ts --budget 8000"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
