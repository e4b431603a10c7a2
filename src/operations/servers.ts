import { type Absence, type Choice, chooseServer } from "../lsp/choice.ts";
import type { Config } from "../config/settings.ts";

/** A server, or the lack of a known one, and the project's languages that it is for. */
export interface Need {
  server: Choice | Absence;
  languages: string[];
}

/** The servers that `languages` call for, each once. */
export function serversFor(config: Config, languages: Iterable<string>): Need[] {
  const needs = new Map<string, Need>();
  for (const language of languages) {
    const server = chooseServer(config, language);
    if ("absent" in server && !server.fix) continue;
    const key = "absent" in server ? server.absent : JSON.stringify(server.command);
    if (!needs.has(key)) needs.set(key, { server, languages: [] });
    needs.get(key)!.languages.push(language);
  }
  return [...needs.values()];
}
