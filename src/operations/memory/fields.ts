import { z } from "zod";
import { MEMORY_KINDS } from "../../memory/types.ts";

/** The fields that several operations on memories share. */
export const FIELDS = {
  id: z.string().trim().min(1).describe("The memory's id"),
  kind: z.enum(MEMORY_KINDS).describe("A decision (adr), a plan, or documentation"),
  title: z.string().describe("One line"),
  body: z.string().describe("The text, in Markdown"),
  bodyFile: z.string().optional().describe("Read the text from this file, or from stdin with -"),
};

/** A flag that may be repeated. */
export function repeated(description: string): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).optional().describe(description);
}
