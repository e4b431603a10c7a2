/**
 * The full-screen dashboard. Only `dowse view` loads it.
 *
 * @module
 */
export { type Look, showDashboard } from "./app.ts";
