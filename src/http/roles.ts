import { served, type ServedOperation } from "../operations/served.ts";
import { loadOperation, OPERATION_NAMES } from "../operations/table.ts";
import { forbidden } from "./failure.ts";

/** The served operations, by name. */
export type Operations = Map<string, ServedOperation>;

/** What may be done, and where. */
export interface Role {
  /** Names of operations, and `metrics`. */
  operations: Set<string>;
  /** Names of roots. */
  roots: Set<string>;
}

/** Whoever sent a request. A JWT may bring several roles, or none. */
export interface Caller {
  name: string;
  roles: Role[];
}

/** It changes nothing, but calls a paid endpoint and starts programs, so `read` leaves it out. */
const COSTLY = "doctor";

/** Loads every operation that may be served. */
export async function loadOperations(): Promise<Operations> {
  const all = await Promise.all(
    OPERATION_NAMES.map(async (name) => [name, served(await loadOperation(name))] as const),
  );
  return new Map(all.flatMap(([name, operation]) => operation ? [[name, operation]] : []));
}

/** What each word in a role's `operations` stands for. */
export function grantsOf(operations: Operations): Map<string, string[]> {
  const names = [...operations.keys()], every = [...names, "metrics"];
  const marked = (access: string): string[] =>
    names.filter((name) => name !== COSTLY && operations.get(name)!.operation.access === access);
  return new Map([
    ["*", every],
    ["read", marked("read")],
    ["write", marked("write")],
    ...every.map((name): [string, string[]] => [name, [name]]),
  ]);
}

/** Throws unless one role of the caller allows both the operation and, if given, the root. */
export function authorize({ roles }: Caller, operation: string, root?: string): void {
  const allows = ({ operations, roots }: Role): boolean =>
    operations.has(operation) && (root === undefined || roots.has(root));
  if (roles.some(allows)) return;
  throw forbidden(
    `Your role does not allow ${operation}${root === undefined ? "" : ` on ${root}`}`,
    "Ask whoever runs this server to add it to the auth file.",
  );
}
