import assert from "node:assert/strict";

export const TOKEN = "the-owners-token";

/** Calls the server at `url`. A body makes it a POST, and a null token sends none. */
function clientOf(url: string) {
  const call = async (
    path: string,
    body?: unknown,
    token: string | null = TOKEN,
    headers: Record<string, string> = {},
  ) => {
    const response = await fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "string" || body instanceof ReadableStream
        ? body
        : JSON.stringify(body),
      headers: {
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        ...token && { Authorization: `Bearer ${token}` },
        ...headers,
      },
    });
    const { status } = response, text = await response.text();
    const json = text.startsWith("{") ? JSON.parse(text) : undefined;
    return { status, headers: response.headers, text, json };
  };
  const tool = (name: string, input: object, token?: string | null) =>
    call("/mcp", {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: input },
    }, token);
  return { call, tool };
}

/** Waits until `check` holds. */
export async function until(check: () => unknown) {
  while (!await check()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** `dowse serve-http` on a free port, in a `tempProject`. `lines` gives its log so far. */
export async function spawnServer(
  project,
  args: string[] = [],
  env: object = { DOWSE_HTTP_TOKEN: TOKEN },
) {
  const child = project.spawn(["serve-http", "--port", "0", ...args], {
    env: { DOWSE_LOG_FORMAT: "json", ...env },
    stdout: "null",
  });
  let log = "", ended = false;
  const logged = child.stderr.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (log += text) })).finally(() =>
      ended = true
    );
  await until(() => ended || /Listening.*\n/.test(log));
  assert.ok(!ended, log);
  const lines = () => log.split("\n").slice(0, -1).map((line) => JSON.parse(line));
  const { url } = lines().find(({ url }) => url), client = clientOf(url);
  return {
    ...client,
    url,
    child,
    lines,
    logged,
    ready: () => until(async () => (await client.call("/readyz")).status === 200),
    async [Symbol.asyncDispose]() {
      await child[Symbol.asyncDispose]();
      await logged;
    },
  };
}
