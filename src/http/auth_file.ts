import { dirname } from "node:path";
import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { DowseError, messageOf } from "../errors.ts";
import { camelCase } from "../operations/input.ts";
import { decodeText } from "../text.ts";
import { JWT_SETTINGS, jwtReader } from "./jwt.ts";
import type { Caller, Role } from "./roles.ts";
import { digestOf, TOKEN_SHAPE } from "./tokens.ts";

const AUTH_FILE = z.strictObject({
  roles: z.record(
    z.string(),
    z.strictObject({ operations: z.array(z.string()), roots: z.array(z.string()).default(["*"]) }),
  ),
  tokens: z.array(
    z.strictObject({
      name: z.string().optional(),
      role: z.string(),
      token: z.string().regex(TOKEN_SHAPE).optional(),
      sha256: z.hash("sha256").optional(),
    }).refine(({ token, sha256 }) => !token !== !sha256, "give either token or sha256"),
  ).default([]),
  jwt: JWT_SETTINGS.optional(),
}).refine(({ tokens, jwt }) => tokens.length > 0 || jwt, "it has neither tokens nor jwt");

/** Who may call. */
export interface Credentials {
  tokens: { digest: Uint8Array; caller: Caller }[];
  fromJwt?(token: string): Promise<Caller | undefined>;
}

/** What each word that a role may use stands for. */
export type Vocabulary = Record<keyof Role, Map<string, string[]>>;

/** No message quotes the file, since any part of a mistyped one may be a token. */
function parse(text: string): z.output<typeof AUTH_FILE> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: "failsafe", logLevel: "error" });
  const [fault] = document.errors;
  if (fault) throw new Error(`line ${lineCounter.linePos(fault.pos[0]).line} is not valid YAML`);
  const parsed = AUTH_FILE.safeParse(document.toJS());
  if (parsed.success) return parsed.data;
  const [{ path, code, message }] = parsed.error.issues;
  const what = code === "unrecognized_keys" ? "it has an unknown key" : message;
  throw new Error(path.length > 0 ? `${path.join(".")}: ${what}` : what);
}

function credentialsOf(path: string, vocabulary: Vocabulary): Credentials {
  const file = parse(decodeText(Deno.readFileSync(path))), roles = new Map<string, Role>();
  for (const [name, role] of Object.entries(file.roles)) {
    const expand = (key: keyof Role, spell = (word: string): string => word): Set<string> =>
      new Set(role[key].flatMap((word) => {
        const meant = vocabulary[key].get(spell(word));
        if (meant) return meant;
        throw new Error(`roles.${name}.${key}: "${word}" is not served here`);
      }));
    roles.set(name, { operations: expand("operations", camelCase), roots: expand("roots") });
  }
  const roleNamed = (name: string, place: string): Role => {
    if (roles.has(name)) return roles.get(name)!;
    throw new Error(`${place} names a role that is not under roles`);
  };

  const tokens = file.tokens.map(({ name, role, token, sha256 }, index) => ({
    digest: token ? digestOf(token) : Buffer.from(sha256!, "hex"),
    caller: { name: name ?? role, roles: [roleNamed(role, `tokens.${index}`)] },
  }));
  if (new Set(tokens.map(({ digest }) => digest.toString("hex"))).size < tokens.length) {
    throw new Error("a token is listed twice");
  }
  if (!file.jwt) return { tokens };
  for (const role of Object.values(file.jwt.roles)) roleNamed(role, "jwt.roles");
  const read = jwtReader(file.jwt, dirname(path));
  return {
    tokens,
    async fromJwt(token) {
      const found = await read(token);
      return found && { name: found.name, roles: found.roles.map((name) => roles.get(name)!) };
    },
  };
}

/** Reads an auth file. Any fault in it is an error, since a guess could open too much. */
export function readAuthFile(path: string, vocabulary: Vocabulary): Credentials {
  try {
    return credentialsOf(path, vocabulary);
  } catch (error) {
    throw new DowseError("bad-auth-file", `Cannot use the auth file ${path}: ${messageOf(error)}`, {
      hint: "Its format is in docs/http.md.",
    });
  }
}
