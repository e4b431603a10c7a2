export { createMcpServer, type McpOptions } from "./server.ts";
export type { ToolSet } from "./tools.ts";
