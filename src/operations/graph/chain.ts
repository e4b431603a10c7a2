import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Follow calls down or up, or find the shortest paths between two symbols",
  access: "read",
  input: z.object({
    from: symbolField(),
    to: nameField("Where to end, for the shortest paths").optional(),
    up: z.boolean().default(false).describe("Follow callers, rather than callees"),
    depth: z.int().min(1).max(50).optional().describe(
      "The most hops: 3, or 12 between two symbols",
    ),
    limit: limitField(40, "hops listed"),
  }),
  positionals: ["from", "to"],
  aliases: { from: ["name", "target"] },
  examples: ["main", "Store.save --up", "main Store.save"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
