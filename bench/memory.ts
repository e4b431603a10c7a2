/**
 * Times whole `dowse` processes with no memories and with 5,000, and counts how often a search
 * brings the right memory, and a wrong one. Its queries and their answers are model-labelled.
 *
 *     deno run -A bench/memory.ts [speed|relevance]
 *
 * @module
 */
import { fileURLToPath } from "node:url";
import { openProject } from "../mod.ts";
import { Workspace } from "../src/indexer/workspace.ts";
import { relevantMemories } from "../src/operations/memory/relevant.ts";
import { tempTree } from "../tests/support.ts";

const CLI = fileURLToPath(new URL("../cli.ts", import.meta.url));
const MEMORIES = 5000, RUNS = 9;

/** A title, a body, and queries that should bring that memory. */
const NOTES: [string, string, ...string[]][] = [
  [
    "Retry only idempotent requests",
    "A POST that timed out may have landed, so the HTTP client retries GET and PUT alone, with exponential backoff.",
    "why are POST requests not retried",
    "retry backoff",
    "where do we retry failed http calls",
  ],
  [
    "Money is stored in cents",
    "Floats round badly. Every price and total is an integer of minor units, with its currency beside it.",
    "how are prices stored",
    "currency rounding",
    "calculate order total in cents",
  ],
  [
    "Sessions live in Redis",
    "Login sessions expire after 30 minutes of idleness. Cookies hold only a random token.",
    "session expiry",
    "where is the login cookie set",
    "how long does a user stay logged in",
  ],
  [
    "Migrate the job queue to Postgres",
    "RabbitMQ goes by June. Workers will poll a jobs table with SKIP LOCKED.",
    "background job queue",
    "rabbitmq",
    "how do workers pick up jobs",
  ],
  [
    "All timestamps are UTC",
    "Convert to the user's time zone only when rendering. The database never holds local times.",
    "timezone conversion",
    "format a timestamp for the user",
    "utc",
  ],
  [
    "Uploads are scanned before they are served",
    "Images go to a quarantine bucket, and a virus scanner moves them to the public one.",
    "image upload handler",
    "virus scanning of uploaded files",
    "quarantine",
  ],
  [
    "Feature flags are read once at start-up",
    "Changing a flag needs a restart. This keeps one request from seeing two values.",
    "toggle a feature flag",
    "when are flags loaded",
    "feature flags restart",
  ],
  [
    "Passwords are hashed with Argon2",
    "Old bcrypt hashes are upgraded at the next login.",
    "password hashing",
    "verify a password at login",
    "bcrypt",
  ],
];

const UNRELATED = [
  "parse command line arguments",
  "where is the config file read",
  "render the html table",
  "sort a list of users by name",
  "database connection pool",
  "send an email to the user",
  "how are errors logged",
  "unit tests for the parser",
  "http server routes",
  "read a file",
  "convert json to yaml",
  "get value",
  "main",
  "request handler",
  "delete an order",
  "start the server",
  "cache eviction policy",
  "time a function",
  "public api",
  "resize the window",
];

async function relevance(): Promise<void> {
  using tree = tempTree({ "main.ts": "export const answer = 42;\n" });
  await using project = await openProject({ projectRoot: tree.root });
  for (const [title, body] of NOTES) await project.memoryAdd({ kind: "adr", title, body });
  await using workspace = await Workspace.open({ projectRoot: tree.root });
  const call = { workspace, warn: console.error };
  const cases = [
    ...NOTES.flatMap(([title, , ...queries]) => queries.map((query) => [query, title])),
    ...UNRELATED.map((query) => [query]),
  ];
  let right = 0, wrong = 0;
  for (const [query, wanted] of cases) {
    const found = await workspace.prepareAndRead(call, async (store) => {
      const vector = await workspace.semantics.embedQuery(store, query, call);
      return await relevantMemories(call, query, vector, { limit: 3, only: false });
    });
    const titles = found.map(({ title }) => title);
    const others = titles.filter((title) => title !== wanted);
    if (titles.includes(wanted)) right++;
    else if (wanted) console.log(`missed: ${query}`);
    if (others.length > 0) wrong++, console.log(`wrong: ${query} -> ${others.join("; ")}`);
  }
  console.log(`model: ${(await workspace.semantics.source(call))?.name ?? "none"}`);
  console.log(`the right memory for ${right} of ${cases.length - UNRELATED.length} queries`);
  console.log(`a wrong memory for ${wrong} of ${cases.length} queries`);
}

async function speed(): Promise<void> {
  const files = { "main.ts": "export function retryRequest() {}\n" };
  using empty = tempTree(files), full = tempTree(files);
  const memories = Array.from({ length: MEMORIES }, (_, i) => {
    const [title, body] = NOTES[i % NOTES.length];
    return { id: `m${i}`, kind: "adr", title: `${title} ${i}`, body, links: ["file:main.ts"] };
  });
  {
    await using project = await openProject({ projectRoot: full.root });
    await project.import({ document: { format: "dowse-memories", version: 1, memories } });
  }
  const commands: [string, string, string[]][] = [
    ["search, no memories", empty.root, ["search", "retry requests"]],
    ["search", full.root, ["search", "retry requests"]],
    ["list", full.root, ["memory", "list"]],
    ["add", full.root, ["memory", "add", "plan", "--title", "More", "--body", "Text"]],
  ];
  let base = 0;
  for (const [name, cwd, args] of commands) {
    const run = (): number => {
      const began = performance.now();
      const { success } = new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", CLI, ...args],
        cwd,
        stderr: "inherit",
      }).outputSync();
      if (!success) throw new Error(`${name} failed`);
      return performance.now() - began;
    };
    run();
    const best = Math.min(...Array.from({ length: RUNS }, run));
    base ||= best;
    console.log(`${name}: ${best.toFixed(0)} ms, ${(best / base).toFixed(2)}x`);
  }
}

if (import.meta.main) {
  if (Deno.args[0] !== "speed") await relevance();
  if (Deno.args[0] !== "relevance") await speed();
}
