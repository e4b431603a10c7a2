/** Whether the code before the line that starts at `offset` ends as a complete type does. */
function followsType(text: string, offset: number): boolean {
  for (let end = offset - 1, lines = 0; end > 0 && lines < 200; lines++) {
    const start = text.lastIndexOf("\n", end - 1) + 1, line = text.slice(start, end).trim();
    if (line !== "" && !/^(?:\/[/*]|\*)/.test(line)) {
      return /[\w\])}>'"](?<!\breturn|=>)$/.test(line.slice(-8));
    }
    end = start - 1;
  }
  return false;
}

/**
 * Rewrites, with every offset kept, what TypeScript allows and its grammar cannot read:
 * `export type *`, a variable called `using`, the type arguments of a tagged template, and a generic
 * call signature after a member that has no semicolon.
 */
export function mendTypeScript(text: string): string {
  return text.replaceAll("export type *", "export      *")
    .replace(/\busing(?=[:,.)])/g, "usinG")
    .replace(/\b<[\w\s|&,.:;?<>[\]{}]{1,200}>(?=`)/g, (list) => list.replace(/\S/g, " ")).replace(
      /^[ \t]+<(?=[A-Z\n]|const )/gm,
      (match, offset) => followsType(text, offset) ? `${match.slice(0, -2)};<` : match,
    );
}
