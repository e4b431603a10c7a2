import type { Linking, ProjectFiles } from "../../src/chunk/facts/linking.ts";

/**
 * A `prefer` rule for languages that are built in units, such as projects or targets: a name comes
 * from the file's own unit, else from the only other one that has it, else from none.
 */
export function byUnit(unitOf: (path: string, files: ProjectFiles) => string): Linking["prefer"] {
  return (paths, from, files) => {
    const units = Map.groupBy(paths, (path) => unitOf(path, files));
    return units.get(unitOf(from, files)) ?? (units.size === 1 ? paths : []);
  };
}
