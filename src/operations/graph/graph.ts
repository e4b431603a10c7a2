import { z } from "zod";
import { operation } from "../operation.ts";
import { limitField, NAME_ALIASES, nameField, symbolField } from "./read.ts";

export default operation({
  summary: "Give the dependency graph, or draw it",
  access: "read",
  input: z.object({
    level: z.enum(["file", "symbol"]).default("file").describe("What a node is"),
    in: nameField("Only nodes below this folder").optional(),
    role: z.enum(["impl", "test"]).optional().describe("Only the implementation, or only tests"),
    format: z.enum(["mermaid", "dot"]).optional().describe("Draw a diagram"),
    limit: limitField(40, "nodes drawn or listed; JSON has all"),
  }),
  examples: ["--role impl --format mermaid", "--level symbol --in src/store --format dot"],
  run: (): Promise<unknown> => Promise.reject(new Error("This command is not built yet")),
  render: () => "",
});
