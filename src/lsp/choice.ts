import { basename } from "node:path";
import { languageNamed } from "../../grammars/mod.ts";
import { SERVERS } from "../../grammars/servers.ts";
import type { Config } from "../config/settings.ts";
import { isInside, isTooWide, realPathOf } from "../real_path.ts";
import { findProgram } from "../subprocess.ts";
import type { Profile } from "./profile.ts";

/** A server that can be started. */
export interface Choice {
  name: string;
  profile: Profile;
  /** The program's absolute path, and its arguments. */
  command: string[];
  /** What the profile's `locate` found. */
  located?: string;
  /** The user's initialization options. */
  options?: Record<string, unknown>;
}

/** Why a language has no server. `fix` is set if one is known and wanted, but missing. */
export interface Absence {
  absent: string;
  fix?: string;
}

/** Whether the project at `root` controls what lies at `path`. */
export function isProjects(root: string, path: string): boolean {
  return !isTooWide(root, Deno.env.toObject()) &&
    (isInside(root, path) || isInside(root, realPathOf(path)));
}

function programName(program: string): string {
  return basename(program).replace(/(-\d+)?(\.(exe|cmd|bat))?$/i, "");
}

/** The server for a language: the user's, else the default. It starts no process. */
export function chooseServer({ root, settings }: Config, language: string): Choice | Absence {
  const standard = SERVERS.find(({ languages }) => Object.hasOwn(languages, language));
  const given = new Map(
    Object.entries(settings.language_servers).map((
      [name, server],
    ) => [languageNamed(name) ?? name, server]),
  );
  // A setting for a server's first language holds for its other languages too.
  const own = given.get(language) ?? given.get(Object.keys(standard?.languages ?? {})[0]);
  if (own === false) return { absent: `the language server for ${language} is switched off` };
  const [program, ...args] = own?.command ?? standard?.command ?? [];
  if (!program) return { absent: `no language server is set for ${language}` };

  const name = programName(program);
  const profile = standard?.command[0] === name ? standard : {
    command: [program, ...args],
    languages: standard?.languages ?? { [language]: language },
    extensions: standard?.extensions,
    manifests: standard?.manifests,
    install: "see language_servers in your settings",
    ready: "quiet" as const,
    caveat: "dowse cannot be sure that it had loaded the whole project",
  };
  const fix = `Install it outside the project: ${profile.install}.`;
  const path = findProgram(program, root);
  if (!path) return { absent: `${name} is not installed`, fix };
  const located = profile.locate?.(path, (other) => findProgram(other, root));
  if (profile.locate && !located) return { absent: `${name} lacks a package that it needs`, fix };
  if ([path, located].some((file) => file && isProjects(root, file))) {
    return { absent: `${name} lies inside the project, so it is not run`, fix };
  }
  return { name, profile, command: [path, ...args], located, options: own?.initialization_options };
}
