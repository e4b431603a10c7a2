import { isIPv6 } from "node:net";
import { endsWithin } from "../call.ts";
import type { ConfigOptions } from "../config/settings.ts";
import { DowseError, messageOf } from "../errors.ts";
import type { Workspace } from "../indexer/workspace.ts";
import { log } from "../log.ts";
import type { ToolSet } from "../mcp/tools.ts";
import { usageError } from "../operations/input.ts";
import { createApp } from "./app.ts";
import { type AuthOptions, loadCredentials } from "./authenticate.ts";
import type { Service } from "./exchange.ts";
import { hostCheck, type HostOptions, isLoopback } from "./hosts.ts";
import { DRAIN_MS, MAX_IN_FLIGHT } from "./limits.ts";
import { loadOperations } from "./roles.ts";
import { awaitReady, openRoots } from "./roots.ts";
import { Traffic } from "./traffic.ts";

/** How long closing the workspaces may hold up the exit. */
const CLOSING_MS = 3000;

/** What to serve, where, and to whom. */
export interface HttpOptions extends HostOptions, AuthOptions {
  /** Each is `DIR` or `NAME=DIR`. Default: the current project. */
  root?: string[];
  /** 0 takes a free one. */
  port: number;
  /** The tools at `/mcp`. */
  tools?: ToolSet;
  maxInFlight?: number;
  accessLog?: boolean;
}

/** A listening server. Disposing of it drains its requests, and closes its projects. */
export interface HttpServer extends AsyncDisposable {
  url: string;
  workspaces: Workspace[];
}

function refuseExposure({ host, allowRemote, token, authConfig }: HttpOptions): void {
  if (isLoopback(host)) return;
  if (!allowRemote) {
    throw usageError(
      `Cannot listen on ${host}: other machines could reach it`,
      "Add --allow-remote, and a token or an auth file.",
    );
  }
  if (token !== undefined || authConfig !== undefined) return;
  throw usageError(
    `Cannot listen on ${host} without authentication`,
    "Set DOWSE_HTTP_TOKEN to the output of `dowse gen-token`, or give --auth-config.",
  );
}

function listen(service: Service, options: HttpOptions): Deno.HttpServer<Deno.NetAddr> {
  const { host, port, tools = "default" } = options, app = createApp(service, tools);
  try {
    return Deno.serve({ hostname: host, port, onListen() {} }, app.fetch);
  } catch (error) {
    const message = `Cannot listen on ${host}, port ${port}: ${messageOf(error)}`;
    throw new DowseError("cannot-listen", message, {
      hint: "Choose another --host or --port; port 0 takes a free one.",
    });
  }
}

/** Opens every root, and listens. Indexing goes on in the background. */
export async function startServer(
  options: HttpOptions,
  config: ConfigOptions = {},
): Promise<HttpServer> {
  refuseExposure(options);
  const hosts = hostCheck(options), operations = await loadOperations();
  await using opening = new AsyncDisposableStack();
  const roots = await openRoots(options.root ?? [], config, opening);
  const service: Service = {
    operations,
    roots,
    hosts,
    credentials: loadCredentials(options, operations, roots),
    traffic: new Traffic(options.maxInFlight ?? MAX_IN_FLIGHT),
    accessLog: options.accessLog ?? false,
  };
  const server = listen(service, options), open = opening.move();
  const { hostname, port } = server.addr;
  roots.forEach(awaitReady);
  return {
    url: `http://${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`,
    workspaces: roots.map(({ workspace }) => workspace),
    async [Symbol.asyncDispose]() {
      // Shutting down cuts off bodies that are still being sent, so it comes second.
      const drained = service.traffic.drain().then(() => server.shutdown());
      if (!await endsWithin(drained, DRAIN_MS)) {
        log("warn", `Giving up on the requests still open after ${DRAIN_MS / 1000} s`);
      }
      await endsWithin(open.disposeAsync(), CLOSING_MS);
    },
  };
}
