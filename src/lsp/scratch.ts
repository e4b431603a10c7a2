import { dirname, join } from "node:path";
import type { Config } from "../config/settings.ts";
import { DowseError } from "../errors.ts";
import { ifPossible } from "../real_path.ts";
import { isProjects } from "./choice.ts";

const PREFIX = "dowse-server-", LOCK = "lock";

/** A private folder for one run of a server. */
export interface Scratch {
  path: string;
  write(path: string, text: string): void;
  remove(): void;
}

function remove(folder: string): void {
  ifPossible(() => Deno.removeSync(folder, { recursive: true }));
}

/** Removes the folders of processes that were killed: their locks died with them. */
function removeAbandoned(parent: string): void {
  for (const { name } of Deno.readDirSync(parent)) {
    if (!name.startsWith(PREFIX)) continue;
    using lock = ifPossible(() => Deno.openSync(join(parent, name, LOCK), { write: true }));
    if (lock?.tryLockSync(true) && lock.statSync().size > 0) remove(join(parent, name));
  }
}

/**
 * Makes a scratch folder in the user's dowse folder. Build tools obey files in the folders above
 * theirs, so a shared temporary folder would not do.
 */
export function makeScratch({ root, home }: Config): Scratch {
  const parent = join(home, "servers");
  if (isProjects(root, parent)) {
    throw new DowseError("server-unsafe", `Cannot run a server in ${parent}, inside the project`, {
      hint: "Set DOWSE_HOME to a folder outside it.",
    });
  }
  Deno.mkdirSync(parent, { recursive: true, mode: 0o700 });
  removeAbandoned(parent);
  const path = Deno.realPathSync(Deno.makeTempDirSync({ dir: parent, prefix: PREFIX }));
  const lock = Deno.openSync(join(path, LOCK), { create: true, write: true });
  lock.lockSync(true);
  // An empty lock file is one that its maker has not locked yet.
  lock.truncateSync(1);
  return {
    path,
    write(name, text) {
      Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
      Deno.writeTextFileSync(join(path, name), text);
    },
    remove: () => (lock.close(), remove(path)),
  };
}
