import type { Style } from "../render/style.ts";

/** A file, or a folder ending in `/`, and why it is left out. */
export interface LeftOut {
  /** Relative to the root. */
  path: string;
  /** Such as `binary` or `secret`. */
  reason: string;
}

/** A line for each reason, with its first few paths. */
export function renderLeftOut(title: string, files: LeftOut[], style: Style, most = 2): string[] {
  const reasons = [...Map.groupBy(files, ({ reason }) => reason)].map(([reason, group]) => {
    const rest = group.length > most ? ` and ${group.length - most} more` : "";
    const paths = group.slice(0, most).map(({ path }) => path).join(", ");
    return style.item(`${reason}: ${style.dim(paths + rest)}`);
  });
  return files.length === 0 ? [] : [`${title} (${files.length}):`, ...reasons];
}
