import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConfigOptions } from "../config/settings.ts";
import { openServedWorkspace } from "../indexer/serving.ts";
import type { Workspace } from "../indexer/workspace.ts";
import { log, swallowed } from "../log.ts";
import { usageError } from "../operations/input.ts";
import { exists } from "../real_path.ts";
import { forbidden, quoted } from "./failure.ts";
import type { Caller } from "./roles.ts";

const RETRY_MS = 1000;

/** A served project. */
export interface Root {
  /** How requests, roles and metrics call it. */
  name: string;
  /** Its real path. */
  path: string;
  workspace: Workspace;
  /** Whether its index has been whole since the start. */
  ready: boolean;
}

function refuseClash(roots: Root[], { name, path, workspace }: Root): void {
  for (const other of roots) {
    if (other.name === name) {
      throw usageError(
        `Cannot serve both ${other.path} and ${path} as "${name}"`,
        "Name them: --root NAME=DIR.",
      );
    }
    if (other.workspace.config.storePath === workspace.config.storePath) {
      throw usageError(
        `Cannot keep the indexes of both ${other.path} and ${path} in one store`,
        "Leave out --store-path, or give store_path a relative path in your own settings.",
      );
    }
  }
}

/** Opens each `DIR` or `NAME=DIR`, or else the current project. `stack` closes them. */
export async function openRoots(
  given: string[],
  options: ConfigOptions,
  stack: AsyncDisposableStack,
): Promise<Root[]> {
  const roots: Root[] = [];
  for (const text of given.length > 0 ? given : [undefined]) {
    const named = text && !exists(text) ? /^([\w.-]+)=(.+)$/.exec(text) : null;
    const projectRoot = named?.[2] ?? text ?? options.projectRoot;
    const workspace = stack.use(await openServedWorkspace({ ...options, projectRoot }));
    const path = workspace.config.root;
    const root = { name: named?.[1] ?? (basename(path) || "root"), path, workspace, ready: false };
    refuseClash(roots, root);
    roots.push(root);
  }
  return roots;
}

/** Marks a root ready once a query gets a whole answer. Never rejects. */
export async function awaitReady(root: Root): Promise<void> {
  const { workspace } = root, { signal } = workspace;
  while (!signal.aborted) {
    let whole = true;
    try {
      await workspace.read({ warn() {}, partial: () => whole = false }, () => {});
    } catch (error) {
      whole = false;
      swallowed(`getting ${root.name} ready`, error);
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    }
    if (!whole) continue;
    root.ready = true;
    return log("info", `Ready to answer on ${root.name}`, { root: root.name, path: root.path });
  }
}

/** The roots on which a caller may do anything. */
export function rootsOf({ roles }: Caller, roots: Root[]): Root[] {
  return roots.filter(({ name }) => roles.some((role) => role.roots.has(name)));
}

/** The one of a caller's roots that a request means. Another's root is refused like a missing one. */
export function pickRoot(own: Root[], given: unknown): Root {
  const hint = `Use ${own.map(({ name }) => name).join(", ")}.`;
  if (own.length === 0) throw forbidden("Your role allows no root");
  if (given === undefined || given === null) {
    if (own.length === 1) return own[0];
    throw usageError("Missing root", hint);
  }
  if (typeof given !== "string") throw usageError("Cannot use root: it must be a string", hint);
  const root = own.find(({ name, path }) =>
    given === name || given === path || given === `${path}/`
  );
  if (root) return root;
  throw forbidden(`Not serving the root ${quoted(given)}`, hint);
}
