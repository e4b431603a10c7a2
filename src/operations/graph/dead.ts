import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "List the symbols that nothing outside tests refers to, the largest first",
  access: "read",
  input: z.object({
    in: nameField("Only symbols below this folder").optional(),
    limit: limitField(30, "symbols"),
  }),
  examples: ["--limit 10", "--in src/legacy"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
