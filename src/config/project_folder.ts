import { join } from "node:path";
import { DowseError, messageOf } from "../errors.ts";
import { refuseEscape } from "./trust.ts";

/** Ignores itself too, so that indexing leaves `git status` clean. */
const IGNORE_RULES = "# Written by dowse. Only the settings are meant for git.\n*\n!settings.yml\n";

/** Writes a file unless something is there already, and says whether it did. */
export function writeIfAbsent(path: string, text: string): boolean {
  try {
    Deno.writeTextFileSync(path, text, { createNew: true });
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return false;
    throw error;
  }
}

/** Makes the `.dowse` folder of the real path `root`, which git ignores, and returns its path. */
export function ensureProjectFolder(root: string): string {
  const folder = join(root, ".dowse");
  refuseEscape(root, folder);
  try {
    Deno.mkdirSync(folder, { recursive: true });
    for (const entry of Deno.readDirSync(folder)) {
      if (entry.isSymlink) refuseEscape(root, join(folder, entry.name));
    }
    writeIfAbsent(join(folder, ".gitignore"), IGNORE_RULES);
    return folder;
  } catch (cause) {
    if (cause instanceof DowseError) throw cause;
    throw new DowseError("cannot-write", `Cannot write to ${folder}: ${messageOf(cause)}`, {
      hint: "Make it a writable folder, or keep the store elsewhere with --store-path.",
      cause,
    });
  }
}
