import { isIP } from "node:net";
import { usageError } from "../operations/input.ts";
import { forbidden, quoted } from "./failure.ts";

/** Where the server listens, and by which names and from which pages it may be reached. */
export interface HostOptions {
  host: string;
  allowRemote?: boolean;
  allowHost?: string[];
  allowOrigin?: string[];
}

/** Checks the `Host` and `Origin` of requests. */
export interface HostCheck {
  /** The web origins that may call. */
  origins: string[];
  check(host: string | undefined, origin: string | undefined): void;
}

/** The name or address in a `Host` header, in its one canonical spelling. */
function hostnameOf(host: string): string | undefined {
  if (/[\s/\\@?#]/.test(host)) return undefined;
  const url = URL.parse(`http://${isIP(host) === 6 ? `[${host}]` : host}`);
  return url?.hostname.replace(/^\[|\]$/g, "");
}

/** Whether a name or an address means this machine alone. */
export function isLoopback(host: string): boolean {
  const name = hostnameOf(host) ?? "";
  return name === "localhost" || name === "::1" || isIP(name) === 4 && name.startsWith("127.");
}

function allowedHost(given: string): string {
  const name = hostnameOf(given);
  if (name && !name.includes("*")) return name;
  throw usageError(`Cannot allow the host ${quoted(given)}`, "Give one name, such as example.com.");
}

function allowedOrigin(given: string): string {
  const origin = URL.parse(given)?.origin;
  if (origin && origin !== "null" && !origin.includes("*")) return origin;
  throw usageError(
    `Cannot allow the origin ${quoted(given)}`,
    "Give one origin, such as https://example.com.",
  );
}

/** A web page can point a name of its own at any address, so names must be known in advance. */
export function hostCheck(options: HostOptions): HostCheck {
  const names = new Set([options.host, ...options.allowHost ?? []].map(allowedHost));
  const origins = (options.allowOrigin ?? []).map(allowedOrigin);
  return {
    origins,
    check(host = "", origin) {
      const name = hostnameOf(host) ?? "";
      if (!names.has(name) && !isLoopback(name) && !(options.allowRemote && isIP(name))) {
        throw forbidden(`Not serving the host ${quoted(host)}`, "Name it with --allow-host.");
      }
      if (origin === undefined || origins.includes(origin) || origin === `http://${host}`) return;
      throw forbidden(`Not serving the origin ${quoted(origin)}`, "Name it with --allow-origin.");
    },
  };
}
