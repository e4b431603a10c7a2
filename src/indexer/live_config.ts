import { loadConfig } from "../config/load.ts";
import type { Config, ConfigOptions, Settings } from "../config/settings.ts";
import { stampOf, UNSETTLED } from "../walk/stamp.ts";

/** Settings that follow their files. Where data is kept and sent stays as it was at the start. */
export interface LiveConfig {
  /** Replaced, never changed. */
  current: Config;
  reload(): Promise<void>;
}

function isFixed([key]: [string, unknown]): boolean {
  return /^(embedding_|store_path|project_root)/.test(key);
}

function stampsOf({ globalPath, projectPath }: Config): number[] {
  return [globalPath, projectPath].map(stampOf);
}

/** Loads the settings, ready to load them again when a file changes. */
export async function followConfig(options: ConfigOptions): Promise<LiveConfig> {
  const fixed = { ...options, cwd: options.cwd ?? Deno.cwd() };
  const first = await loadConfig(fixed);
  let stamps = stampsOf(first);
  const live: LiveConfig = {
    current: first,
    async reload() {
      const now = stampsOf(first);
      if (now.every((stamp, i) => stamp !== UNSETTLED && stamp === stamps[i])) return;
      const { settings, warnings } = await loadConfig({ ...fixed, projectRoot: first.root });
      const merged = Object.fromEntries([
        ...Object.entries(settings).filter((entry) => !isFixed(entry)),
        ...Object.entries(first.settings).filter(isFixed),
      ]);
      live.current = { ...first, warnings, settings: merged as unknown as Settings };
      stamps = now;
    },
  };
  return live;
}
