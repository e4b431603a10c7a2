import type { Progress } from "./call.ts";
import type { ConfigOptions } from "./config/settings.ts";
import type { LinkedCall } from "./graph/all_calls.ts";
import type { ReferenceKind } from "./graph/types.ts";
import { Workspace } from "./indexer/workspace.ts";
import { answer } from "./operations/answer.ts";
import { parseInput } from "./operations/input.ts";
import { loadOperation, type Methods, OPERATION_NAMES } from "./operations/table.ts";

/** Where a project is, how it is set up, and how to hear from it. */
export interface ProjectOptions extends ConfigOptions {
  /** Told when an answer lacks something, and why. */
  onWarning?(message: string): void;
  /** Told how far indexing has come. */
  onProgress?(progress: Progress): void;
}

/** An open project. Every query first brings its index up to date. */
export interface Project extends Methods, AsyncDisposable {
  /** The real path of its top folder. */
  readonly root: string;
  /** Every call in the project, or every reference of the given kinds, by path and line. */
  allCalls(kinds?: readonly ReferenceKind[]): Promise<LinkedCall[]>;
  /** Closes the store and ends all work. `await using` does this by itself. */
  close(): Promise<void>;
}

/** Opens a project. Nothing is written until an operation needs the store. */
export async function openProject(options: ProjectOptions = {}): Promise<Project> {
  const workspace = await Workspace.open(options);
  const caller = { workspace, warn: options.onWarning, progress: options.onProgress };
  const methods = OPERATION_NAMES.map((name) => [name, async (input: unknown = {}) => {
    const operation = await loadOperation(name);
    return (await answer(name, operation, parseInput(operation, input), caller)).result;
  }]);
  const close = (): Promise<void> => workspace[Symbol.asyncDispose]();
  return {
    ...Object.fromEntries(methods) as Methods,
    root: workspace.config.root,
    async allCalls(kinds) {
      const { allCalls } = await import("./graph/all_calls.ts");
      const reporter = { warn: options.onWarning ?? (() => {}), progress: options.onProgress };
      return await workspace.read(reporter, ({ store }) => allCalls(store, kinds));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
