import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "List the symbols added, removed or changed since a git revision",
  access: "read",
  input: z.object({
    rev: nameField("A git revision").default("HEAD"),
    limit: limitField(100, "symbols"),
  }),
  positionals: ["rev"],
  aliases: { rev: ["since", "revision", "target"] },
  examples: ["HEAD", "main"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
