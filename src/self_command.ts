import { fileURLToPath } from "node:url";
import manifest from "../deno.json" with { type: "json" };

/** The flags that Deno runs dowse with, however it is started. They are written in its task. */
export function runtimeFlags(): string[] {
  return manifest.tasks.dowse.match(/--\S+/g)!;
}

/** The program and arguments that start this dowse again: a binary, a checkout, or a package. */
export function selfCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath()];
  const launcher = Deno.env.get("DOWSE_LAUNCHER");
  if (launcher) return [launcher];
  const cli = new URL("../cli.ts", import.meta.url);
  // Without a word on configuration, Deno would take up the deno.json of the agent's project.
  const run = [Deno.execPath(), "run", ...runtimeFlags()];
  if (cli.protocol === "file:") {
    const config = new URL("../deno.json", import.meta.url);
    return [...run, "--config", fileURLToPath(config), fileURLToPath(cli)];
  }
  const published = cli.pathname.match(/^\/(@[^/]+\/[^/]+)\/([^/]+)\/cli\.ts$/);
  const entry = published ? `jsr:${published[1]}@${published[2]}/cli` : cli.href;
  return [...run, "--no-config", entry];
}
