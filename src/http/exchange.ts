import type { Context } from "hono";
import { messageOf } from "../errors.ts";
import { usageError } from "../operations/input.ts";
import { decodeText } from "../text.ts";
import type { Credentials } from "./auth_file.ts";
import type { HostCheck } from "./hosts.ts";
import type { Caller, Operations } from "./roles.ts";
import type { Root } from "./roots.ts";
import type { Traffic } from "./traffic.ts";

/** All that a running server has. */
export interface Service {
  operations: Operations;
  roots: Root[];
  credentials: Credentials;
  hosts: HostCheck;
  traffic: Traffic;
  accessLog: boolean;
}

/** What is learnt of a request on its way. All but `caller` is for answers, logs and metrics. */
export interface Learnt {
  Bindings: Deno.ServeHandlerInfo<Deno.NetAddr>;
  Variables: { caller: Caller; operation?: string; root?: string };
}

/** One request and its response. */
export type Exchange = Context<Learnt>;

/** Whether a JSON value is an object. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A request's JSON object, whatever its `Content-Type` says. An empty body counts as `{}`. */
export async function bodyOf(exchange: Exchange): Promise<Record<string, unknown>> {
  let body: unknown;
  try {
    body = JSON.parse(decodeText(await exchange.req.raw.bytes()).trim() || "{}");
  } catch (error) {
    throw usageError(`Cannot read the body as JSON: ${messageOf(error)}`);
  }
  if (isObject(body)) return body;
  throw usageError("The body must be one JSON object");
}
