export interface RecordedRequest {
  path: string;
  headers: Headers;
  body: { input: string[]; [field: string]: unknown };
}

/** A way to misbehave: an error status, no answer until released, a wrong width, or any answer. */
export type Fault =
  | { status: number; message?: string; code?: string; headers?: Record<string, string> }
  | { hang: true }
  | { width: number }
  | Response;

/** A bag of a text's words, hashed, so that texts which share words are near. Not of length 1. */
export function mockVector(text: string, width = 32): number[] {
  const vector = new Array<number>(width).fill(0.01);
  for (const word of text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []) {
    let hash = 0x811c9dc5;
    for (const character of word) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
    vector[(hash >>> 8) % width] += hash & 0x80 ? 1 : -1;
  }
  return vector;
}

/** An OpenAI-style embeddings server on loopback, stopped at the end of the `await using` block. */
export function mockEndpoint({ width = 32 } = {}) {
  const queued: Fault[] = [];
  const watchers: (() => void)[] = [];
  let hung = Promise.withResolvers<void>();

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (http) => {
    const { pathname: path } = new URL(http.url);
    const request: RecordedRequest = { path, headers: http.headers, body: await http.json() };
    mock.requests.push(request);
    for (const wake of watchers.splice(0)) wake();
    const fault: Fault | undefined = path === "/v1/embeddings"
      ? queued.shift() ?? mock.fault?.(request)
      : { status: 404, message: "Unknown path" };
    if (fault instanceof Response) return fault;
    if (fault && "status" in fault) {
      const { status, headers, code, message = `Mock failure ${status}` } = fault;
      return Response.json({ error: { message, code } }, { status, headers });
    }
    if (fault && "hang" in fault) await hung.promise;
    const { input, dimensions } = request.body;
    const size = fault && "width" in fault ? fault.width : Number(dimensions ?? width);
    mock.embedded.push(...input);
    const data = input.map((text, index) => ({ index, embedding: mockVector(text, size) }));
    // Reversed, since a client must place vectors by their index.
    return Response.json({ object: "list", data: data.reverse() });
  });

  const mock = {
    /** The base URL. */
    url: `http://127.0.0.1:${server.addr.port}/v1`,
    /** Every request, failed ones included. */
    requests: [] as RecordedRequest[],
    /** Every text that was given a vector. */
    embedded: [] as string[],
    /** Set this to decide on a fault for each request. */
    fault: undefined as ((request: RecordedRequest) => Fault | undefined) | undefined,
    /** Gives the next requests these faults, one each. */
    failNext: (...faults: Fault[]) => void queued.push(...faults),
    /** Answers the requests that are hanging now. */
    release() {
      hung.resolve();
      hung = Promise.withResolvers();
    },
    /** Resolves once `count` requests have arrived in all. */
    async received(count: number) {
      while (mock.requests.length < count) await new Promise<void>((wake) => watchers.push(wake));
    },
    async [Symbol.asyncDispose]() {
      hung.resolve();
      await server.shutdown();
    },
  };
  return mock;
}
