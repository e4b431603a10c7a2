import { dirname, join } from "node:path";
import { findRepository, type Repository } from "../git/repository.ts";
import { type Environment, ifPossible, staysInside } from "../real_path.ts";
import { asFolder, type Checkout, openCheckout, type Witness } from "./checkout.ts";
import { inside, judge, readRules, type Rules } from "./rules.ts";

/** The ignore rules in force in one folder. */
export interface Scope {
  /** Outermost first. */
  rules: Rules[];
  /** The repository that the folder is in. */
  checkout?: Checkout;
  /** The folder is left out, but for the files in it that git tracks. */
  trackedOnly: boolean;
}

/** What stays the same through a walk. */
export interface Surroundings {
  /** The project's real path. */
  root: string;
  /** The environment in which git's settings are found. */
  env: Environment;
  /** Told of every file that is consulted. */
  witness: Witness;
}

/** In the order in which they apply. */
const RULE_FILES = [".gitignore", ".caignore", ".dowseignore"];

/** `scope` with the rule files among the `entries` of `folder` added. */
export function withRuleFiles(
  scope: Scope,
  folder: string,
  entries: Pick<Deno.DirEntry, "name" | "isSymlink">[],
  { root, witness }: Surroundings,
): Scope {
  const ignoreCase = scope.checkout?.ignoreCase ?? false;
  const added = RULE_FILES.flatMap((name) => {
    const entry = entries.find((entry) => entry.name === name);
    const owner = name === ".gitignore" ? "git" : "dowse";
    const path = folder + name;
    // git does not follow a `.gitignore` that is a link.
    if (!entry || (entry.isSymlink && (owner === "git" || !staysInside(root, path)))) return [];
    witness(path);
    return readRules(path, { base: folder, owner, ignoreCase });
  });
  return added.length > 0 ? { ...scope, rules: [...scope.rules, ...added] } : scope;
}

/** The scope at the top of `repository`, of which `folder` is walked. Only dowse's rules go on. */
export async function repositoryScope(
  outer: Rules[],
  repository: Repository,
  folder: string,
  { env, witness }: Surroundings,
): Promise<Scope> {
  const checkout = await openCheckout(repository, folder, env, witness);
  const rules = [...checkout.rules, ...outer.filter(({ owner }) => owner === "dowse")];
  return { checkout, rules, trackedOnly: false };
}

/** The scope of the root, before its own rule files: that of the repository around it, if any. */
export async function rootScope(around: Surroundings): Promise<Scope> {
  const root = asFolder(around.root);
  const plain = { rules: [], trackedOnly: false };
  const repository = findRepository(around.root);
  // A `git init` in any folder on the way up would change which rules apply.
  for (let folder = around.root; folder !== repository?.top; folder = dirname(folder)) {
    if (folder !== around.root) around.witness(join(folder, ".git"));
    if (folder === dirname(folder)) break;
  }
  if (!repository) return plain;
  let scope = await repositoryScope([], repository, root, around);
  for (let folder = asFolder(repository.top); folder !== root;) {
    const entries = RULE_FILES.flatMap((name) => {
      around.witness(folder + name);
      const info = ifPossible(() => Deno.lstatSync(folder + name));
      return info ? [{ name, isSymlink: info.isSymlink }] : [];
    });
    scope = withRuleFiles(scope, folder, entries, around);
    folder = root.slice(0, root.indexOf("/", folder.length) + 1);
    const trackedOnly = scope.trackedOnly || !!judge(scope.rules, folder, "git")?.ignored;
    scope = { ...scope, rules: inside(scope.rules, folder), trackedOnly };
  }
  // A root that its repository ignores entirely is a project of its own.
  return scope.trackedOnly && !await scope.checkout!.tracks(root) ? plain : scope;
}
