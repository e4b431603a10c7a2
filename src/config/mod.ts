/**
 * The project's root and its layered settings.
 *
 * @module
 */
export { defaultSettings } from "./keys.ts";
export { loadConfig } from "./load.ts";
export { ensureProjectFolder } from "./project_folder.ts";
export { removeProjectSettings, saveGlobalSettings, writeProjectSettings } from "./save.ts";
export type {
  Config,
  ConfigOptions,
  LanguageServer,
  Provider,
  Settings,
  TestArea,
} from "./settings.ts";
