// Control characters but tab and line feed, and the marks that reorder text.
// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** A copy of plain data in whose strings nothing can steer a terminal. Lengths are kept. */
export function printable<Value>(value: Value): Value {
  if (typeof value === "string") return value.replace(UNPRINTABLE, "?") as Value;
  if (Array.isArray(value)) return value.map(printable) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(printable)) as Value;
}

/** JSON that is safe to show on a terminal. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
