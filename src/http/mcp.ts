import { createMcpHandler } from "@modelcontextprotocol/server";
import { swallowed } from "../log.ts";
import { createMcpServer, type McpOptions } from "../mcp/server.ts";
import { loadTools, type ToolSet } from "../mcp/tools.ts";
import { asDowseError } from "../operations/answer.ts";
import { admit, READ_MEMORIES } from "./admit.ts";
import { bodyOf, type Exchange, isObject, type Service } from "./exchange.ts";
import { statusOf } from "./failure.ts";
import { authorize } from "./roles.ts";
import { pickRoot, type Root, rootsOf } from "./roots.ts";
import { splitRoot } from "./run.ts";

/**
 * Judges a tool call as its operation's own route would, and gives its root. The call is left with
 * only the operation's arguments. Undefined if there is no such tool or action.
 */
async function admitCall(
  exchange: Exchange,
  params: Record<string, unknown>,
  own: Root[],
  tools: ToolSet,
): Promise<Root | undefined> {
  const { named, fields } = splitRoot(isObject(params.arguments) ? params.arguments : {});
  params.arguments = fields;
  const { action, ...rest } = fields as { action?: string }, caller = exchange.get("caller");
  const targets = (await loadTools(tools)).find(({ listed }) => listed.name === params.name)
    ?.targets;
  const target = targets?.get("") ?? targets?.get(action!);
  if (!target) return undefined;
  exchange.set("operation", target.name);
  authorize(caller, target.name);
  const root = pickRoot(own, named);
  exchange.set("root", root.name);
  admit(caller, root, target.name, target.parse(targets!.has("") ? fields : rest, target.label));
  return root;
}

/** MCP over Streamable HTTP, without sessions, so that any replica can take any request. */
export function mcpRoute(
  service: Service,
  tools: ToolSet,
): (exchange: Exchange) => Promise<Response> {
  return async (exchange) => {
    const caller = exchange.get("caller"), own = rootsOf(caller, service.roots);
    const message = await bodyOf(exchange);
    let root: Root | undefined, mistake: unknown, denial: unknown;
    if (message.method === "tools/call" && isObject(message.params)) {
      try {
        root = await admitCall(exchange, message.params, own, tools);
      } catch (error) {
        // A mistake in the arguments goes back as the tool's error, for the agent to read.
        if (statusOf(asDowseError(error)) !== 400) throw error;
        mistake = error;
      }
    }
    const options: McpOptions = {
      tools,
      roots: own.map(({ name }) => name),
      workspace: () => root!.workspace,
      authorize(name) {
        if (!root) throw mistake;
        try {
          authorize(caller, name, root.name);
        } catch (error) {
          // Other operations only ask whether to add memories, and go on without.
          if (name !== READ_MEMORIES) denial = error;
          throw error;
        }
      },
    };
    const handler = createMcpHandler(() => createMcpServer(options), {
      // The tools never change, so no stream is held open to say that they have.
      maxSubscriptions: 0,
      keepAliveMs: 0,
      onerror: (error) => swallowed("an MCP message", error),
    });
    const { url, method, headers } = exchange.req.raw;
    const response = await handler.fetch(new Request(url, { method, headers }), {
      parsedBody: message,
    });
    // Read whole, since `query` may meet a forbidden operation after the stream has begun.
    const body = response.body && await response.bytes();
    if (denial) throw denial;
    return new Response(body, response);
  };
}
