import type { z } from "zod";
import { DowseError } from "../errors.ts";
import type { Signature } from "./operation.ts";

/** One field of an operation's input. */
export interface Field {
  name: string;
  description: string;
  type: "string" | "number" | "boolean";
  repeatable: boolean;
  required: boolean;
  choices?: string[];
  fallback?: unknown;
  aliases: string[];
}

/** `max-tokens` and `max_tokens` become `maxTokens`. */
export function camelCase(name: string): string {
  return name.replace(/[-_ ](\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The words of a camelCase name in lower case, joined by `separator`. */
export function spelled(name: string, separator: string): string {
  return name.replace(/[A-Z]/g, (letter) => separator + letter.toLowerCase());
}

/** The fields of an operation's input, in their order. */
export function fieldsOf({ input, aliases }: Signature): Field[] {
  return Object.entries(input.shape).map(([name, outer]: [string, z.ZodType]) => {
    const field: Field = {
      name,
      description: "",
      type: "string",
      repeatable: false,
      required: true,
      aliases: aliases?.[name] ?? [],
    };
    for (let schema: z.ZodType | undefined = outer; schema;) {
      const def = schema.def as z.core.$ZodTypes["_zod"]["def"];
      field.description ||= schema.description ?? "";
      if (def.type === "optional" || def.type === "default") field.required = false;
      if (def.type === "default") field.fallback = def.defaultValue;
      if (def.type === "array") field.repeatable = true;
      if (def.type === "enum") field.choices = Object.keys(def.entries);
      if (def.type === "number" || def.type === "boolean") field.type = def.type;
      const inner = def as { innerType?: z.ZodType; element?: z.ZodType; in?: z.ZodType };
      schema = inner.innerType ?? inner.element ?? inner.in;
    }
    return field;
  });
}

/** The error for input that cannot be used. */
export function usageError(message: string, hint?: string): DowseError {
  return new DowseError("bad-input", message, { hint, kind: "usage" });
}

/**
 * Checks a caller's input against an operation's schema. It takes every spelling of a field, and one
 * value for a list. `label` says how the caller would spell a field's name.
 */
export function parseInput<Schema extends z.ZodObject>(
  signature: Signature<Schema>,
  given: unknown,
  label: (field: string) => string = (field) => field,
): z.output<Schema> {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw usageError("The input must be an object");
  }
  const fields = fieldsOf(signature), input: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    const name = camelCase(key);
    const field = fields.find((field) => field.name === name || field.aliases.includes(name));
    const negated = fields.find((field) =>
      field.type === "boolean" && camelCase(`no-${field.name}`) === name
    );
    if (field) {
      input[field.name] = field.repeatable ? [input[field.name] ?? [], value].flat() : value;
    } else if (negated) input[negated.name] = typeof value === "boolean" ? !value : value;
    else {
      const known = fields.map((field) => label(field.name)).join(", ");
      throw usageError(`Unknown argument ${key}`, known ? `Use ${known}.` : "It takes none.");
    }
  }
  const parsed = signature.input.safeParse(input, { jitless: true });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues, name = String(path[0] ?? "input");
  if (path.length > 0 && input[name] === undefined) throw usageError(`Missing ${label(name)}`);
  const shown = JSON.stringify(input[name] ?? input).slice(0, 80);
  throw usageError(`Cannot use ${label(name)} ${shown}: ${message}`);
}
