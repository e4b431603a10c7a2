import { fileURLToPath } from "node:url";
import manifest from "../deno.json" with { type: "json" };
import { bundledAsset } from "./assets.ts";

/** The flags that Deno runs dowse with, however it is started. They are written in its task. */
export function runtimeFlags(): string[] {
  return manifest.tasks.dowse.match(/--\S+/g)!;
}

/** The program and arguments that start this dowse again: a binary, a checkout, or a package. */
export function selfCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath()];
  // Agents start no shell, which a launcher for Windows would need.
  const launcher = Deno.build.os !== "windows" && bundledAsset("..", "bin", "dowse");
  if (launcher) return [launcher];
  const cli = new URL("../cli.ts", import.meta.url);
  // Without a word on configuration, Deno would take up the deno.json of the agent's project.
  const run = [Deno.execPath(), "run", ...runtimeFlags()];
  const built = bundledAsset("..", "lib", "cli.js");
  if (built) return [...run, "--no-config", built];
  if (cli.protocol === "file:") {
    const config = new URL("../deno.json", import.meta.url);
    return [...run, "--config", fileURLToPath(config), fileURLToPath(cli)];
  }
  const published = cli.pathname.match(/^\/(@[^/]+\/[^/]+)\/([^/]+)\/cli\.ts$/);
  const entry = published ? `jsr:${published[1]}@${published[2]}/cli` : cli.href;
  return [...run, "--no-config", entry];
}
