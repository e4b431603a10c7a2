export type { GraphMethods } from "./table.ts";
