import { timingSafeEqual } from "node:crypto";
import { DowseError } from "../errors.ts";
import { log } from "../log.ts";
import { usageError } from "../operations/input.ts";
import { type Credentials, readAuthFile } from "./auth_file.ts";
import { type Caller, grantsOf, type Operations } from "./roles.ts";
import type { Root } from "./roots.ts";
import { digestOf, ownToken, TOKEN_SHAPE } from "./tokens.ts";

/** How callers prove who they are. With neither, the server makes a token of its own. */
export interface AuthOptions {
  /** Allows everything. */
  token?: string;
  /** The auth file. */
  authConfig?: string;
}

/** Gathers the credentials that the server accepts. */
export function loadCredentials(
  { token, authConfig }: AuthOptions,
  operations: Operations,
  roots: Root[],
): Credentials {
  const grants = grantsOf(operations), names = roots.map(({ name }) => name);
  const rootWords = roots.flatMap(({ name, path }) =>
    [name, path].map((word): [string, string[]] => [word, [name]])
  );
  const credentials = authConfig === undefined ? { tokens: [] } : readAuthFile(authConfig, {
    operations: grants,
    roots: new Map([...rootWords, ["*", names]]),
  });
  if (token === undefined && authConfig !== undefined) return credentials;
  if (token === undefined) {
    const own = ownToken(roots[0].workspace.config.home);
    log("info", `Requests need the bearer token in ${own.path}`, { tokenFile: own.path });
    token = own.token;
  }
  if (!TOKEN_SHAPE.test(token)) {
    throw usageError(
      "Cannot use the token: it must be printable ASCII with no spaces",
      "`dowse gen-token` makes one.",
    );
  }
  const all = { operations: new Set(grants.get("*")), roots: new Set(names) };
  const owner = { digest: digestOf(token), caller: { name: "owner", roles: [all] } };
  return { ...credentials, tokens: [...credentials.tokens, owner] };
}

/** The caller that an `Authorization` header stands for. */
export async function authenticate(credentials: Credentials, header = ""): Promise<Caller> {
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (token) {
    const digest = digestOf(token);
    const [known] = credentials.tokens.filter((entry) => timingSafeEqual(entry.digest, digest));
    const caller = known?.caller ?? await credentials.fromJwt?.(token);
    if (caller) return caller;
  }
  throw new DowseError(
    "unauthorized",
    token ? "The token is not valid" : "Missing a bearer token",
    {
      hint: "Send the header Authorization: Bearer TOKEN.",
    },
  );
}
