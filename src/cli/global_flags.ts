import type { Field } from "../operations/input.ts";

function flag(name: string, type: Field["type"], description: string, fallback?: boolean): Field {
  return { name, type, description, fallback, repeatable: false, required: false, aliases: [] };
}

/** The flags that every command takes. */
export const GLOBAL_FLAGS: Field[] = [
  flag("json", "boolean", "Print JSON"),
  flag("llm", "boolean", "Print Markdown for a context window"),
  flag("color", "boolean", "Use colour", true),
  flag("ascii", "boolean", "Draw with ASCII characters only"),
  flag("projectRoot", "string", "The project's top folder"),
  flag("storePath", "string", "The index's file"),
  flag("model", "string", "The embedding model"),
  flag("baseUrl", "string", "An OpenAI-compatible endpoint to embed with"),
  flag("apiKey", "string", "The endpoint's key"),
  flag("dimensions", "string", "The width of vectors to ask the endpoint for"),
  flag("globalConfig", "string", "A file in place of your own settings"),
  flag("projectConfig", "string", "A file in place of the project's settings"),
  flag("help", "boolean", "Show help"),
  flag("version", "boolean", "Show the version"),
];

/** The values of {@linkcode GLOBAL_FLAGS}. */
export interface GlobalFlags {
  json?: boolean;
  llm?: boolean;
  color?: boolean;
  ascii?: boolean;
  projectRoot?: string;
  storePath?: string;
  model?: string;
  baseUrl?: string;
  apiKey?: string;
  dimensions?: string;
  globalConfig?: string;
  projectConfig?: string;
  help?: boolean;
  version?: boolean;
}
