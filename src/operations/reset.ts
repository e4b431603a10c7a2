import { z } from "zod";
import { removeProjectSettings } from "../config/save.ts";
import { deleteStore } from "../indexer/delete_store.ts";
import { lines } from "../render/style.ts";
import { WRITER_PATIENCE_MS } from "./index.ts";
import { usageError } from "./input.ts";
import { operation } from "./operation.ts";

/** The flags of `reset`. */
export interface ResetInput {
  /** Does not ask. The library has no one to ask, so it needs this. */
  force?: boolean;
  /** Also deletes the project's settings. */
  all?: boolean;
}

/** What `reset` did. */
export interface ResetResult {
  /** The files that were deleted. */
  deleted: string[];
}

export default operation({
  summary: "Delete the index",
  access: "local",
  input: z.object({
    force: z.boolean().default(false).describe("Do not ask"),
    all: z.boolean().default(false).describe("Also delete the project's settings"),
  }),
  aliases: { force: ["yes"] },
  async run(call, { force, all }): Promise<ResetResult> {
    const { workspace } = call, { config } = workspace;
    if (!force) {
      if (!call.confirm) {
        throw usageError("Cannot ask before deleting: there is no terminal", "Add --force.");
      }
      const question = `Delete the index and its vectors${
        all ? ", and the project's settings" : ""
      }?`;
      if (!await call.confirm(question)) return { deleted: [] };
    }
    await workspace.releaseStore();
    const deleted = await deleteStore(config, call, WRITER_PATIENCE_MS);
    if (all && removeProjectSettings(config)) deleted.push(config.projectPath);
    return { deleted };
  },
  render: ({ deleted }) =>
    deleted.length === 0 ? "Nothing was deleted." : lines(deleted.map((path) => `Deleted ${path}`)),
});
