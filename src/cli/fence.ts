import type { Config } from "../config/settings.ts";
import type { Workspace } from "../indexer/workspace.ts";
import { swallowed } from "../log.ts";
import { dropNetwork, mayReach } from "../network.ts";

/** Hands the endpoint's host to the one worker that calls it. */
async function startEndpoint({ semantics }: Workspace): Promise<void> {
  try {
    const source = await semantics.source({ warn() {} });
    if (source?.kind === "endpoint" && mayReach(source.host)) {
      source.endpoint.start({ fenced: true });
    }
  } catch (error) {
    // The operation that needs the endpoint reports what is wrong with its settings.
    swallowed("starting the endpoint's worker", error);
  }
}

async function awaitsDownload({ settings, home }: Config): Promise<boolean> {
  const { needsDownload } = await import("../embed/model_files.ts");
  return needsDownload(settings.embedding_model, home);
}

/**
 * Gives up the network for good, but for each workspace's endpoint. Only the program does this,
 * never the library. Where a model has yet to be downloaded, it returns at once, and the network
 * is given up when the first try has ended.
 *
 * Call it once, with every workspace that the process will use. A listening socket outlives it, but
 * no new one can be opened, so a server opens all its workspaces, listens, and then calls it:
 *
 * ```ts ignore
 * const server = Deno.serve(options, handler);
 * await fenceNetwork(workspaces);
 * ```
 */
export async function fenceNetwork(workspaces: readonly Workspace[]): Promise<void> {
  const downloads: Promise<void>[] = [];
  for (const workspace of workspaces) {
    const { semantic, embedding_provider } = workspace.config.settings;
    if (!semantic) continue;
    if (embedding_provider !== "device") await startEndpoint(workspace);
    else if (await awaitsDownload(workspace.config)) downloads.push(workspace.semantics.sought);
  }
  if (downloads.length === 0) dropNetwork();
  else Promise.all(downloads).then(dropNetwork);
}
