import manifest from "../deno.json" with { type: "json" };

/** This release. */
export const VERSION: string = manifest.version;
