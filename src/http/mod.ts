export { type HttpOptions, type HttpServer, startServer } from "./server.ts";
