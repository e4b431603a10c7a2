import type { Definition, SymbolKind } from "../chunk/types.ts";

/** A chunk's fields: three for the names that it defines, their doc comments, then its text. */
export const TYPE = 0, FUNCTION = 1, VALUE = 2, DOC = 3, BODY = 4;

/** A term of the text goes in the first field `BODY + i` whose `FREQUENCIES[i]` it reaches. */
export const FREQUENCIES: readonly number[] = [9, 4, 2, 1];

/** The number of fields. */
export const FIELDS = 8;

/** The fields of the chunk `FILE_INDEX`, which stands for the file itself. */
export const FILE_NAME = 0, FOLDERS = 1;

const FIELD_OF_KIND: Partial<Record<SymbolKind, number>> = {
  function: FUNCTION,
  method: FUNCTION,
  macro: FUNCTION,
  impl: VALUE,
  constant: VALUE,
  variable: VALUE,
  field: VALUE,
  key: VALUE,
  rule: VALUE,
};

/** The field that a definition's name goes in. */
export function nameField(symbol: Pick<Definition, "kind" | "declaration">): number {
  return symbol.declaration ? VALUE : FIELD_OF_KIND[symbol.kind] ?? TYPE;
}
