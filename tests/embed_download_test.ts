import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { DEFAULT_MODEL, locateModel, type LocateOptions } from "../src/embed/model_files.ts";
import { tempTree } from "./support.ts";
import { writeTestModel } from "./support_model.ts";

/** A hub that redirects as huggingface.co does: weights to storage, small files to its cache. */
function mockHub() {
  const tree = tempTree();
  const source = writeTestModel(tree.path("source"));
  const ending = Promise.withResolvers<void>();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, origin } = new URL(request.url);
    hub.requests.push(`${request.method} ${pathname}`);
    if (hub.fault === "silent") await ending.promise;
    if (hub.fault === "down") return new Response(null, { status: 503 });
    const name = pathname.split("/").at(-1)!;
    const bytes = Deno.readFileSync(tree.path(`source/${name}`));
    const large = name === "model.safetensors";
    const checksum =
      (large ? createHash("sha256") : createHash("sha1").update(`blob ${bytes.length}\0`))
        .update(bytes).digest("hex");
    if (pathname.includes("/resolve/main/")) {
      const headers = new Headers({ location: `/cache/${name}`, "x-linked-etag": `"${checksum}"` });
      if (large) headers.set("location", `${origin}/storage/${name}`);
      if (large) headers.set("x-linked-size", String(bytes.length));
      return new Response(null, { status: large ? 302 : 307, headers });
    }
    if (hub.fault === `corrupt ${name}`) bytes[20] ^= 1;
    if (hub.fault === "stall" && large) {
      const start = async (body: ReadableStreamDefaultController) => {
        body.enqueue(bytes.subarray(0, 100));
        await ending.promise;
        body.error();
      };
      return new Response(new ReadableStream({ start }));
    }
    const etag = `"${large ? "0".repeat(64) : checksum}"`;
    return new Response(bytes, { headers: { etag, "content-length": String(bytes.length) } });
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  const hub = {
    tree,
    source,
    fault: "",
    requests: [] as string[],
    folder: tree.path(`home/models/hub/${DEFAULT_MODEL}`),
    locate: (options?: LocateOptions) =>
      locateModel(undefined, tree.path("home"), { hub: url, ...options }),
    async [Symbol.asyncDispose]() {
      ending.resolve();
      await server.shutdown();
      tree[Symbol.dispose]();
    },
  };
  return hub;
}

Deno.test("a model is downloaded once, with progress, however many ask", async () => {
  await using hub = mockHub();
  const progress: number[][] = [];
  const onProgress = (...counts: number[]) => void progress.push(counts);
  const locations = await Promise.all([1, 2, 3].map(() => hub.locate({ onProgress })));
  assert.equal(hub.requests.filter((line) => line.startsWith("GET /storage")).length, 1);
  const [received, total] = progress.at(-1)!;
  assert.ok(progress.length >= 3 && received === total);
  hub.requests.length = 0;
  for (const location of locations) assert.deepEqual(location, await hub.locate());
  assert.deepEqual(hub.requests, []);
  assert.equal(locations[0].id, (await locateModel(hub.source, hub.tree.path("home"))).id);
});

Deno.test("a file that does not match its checksum is not kept", async () => {
  for (const name of ["model.safetensors", "tokenizer.json"]) {
    await using hub = mockHub();
    hub.fault = `corrupt ${name}`;
    await assert.rejects(hub.locate(), { code: "model-download-failed", message: /checksum/ });
    assert.ok(!existsSync(hub.folder) && !existsSync(`${hub.folder}@draft`));
  }
});

Deno.test("a failure is remembered until a retry, or until its back-off passes", async () => {
  await using hub = mockHub();
  hub.fault = "down";
  await assert.rejects(hub.locate(), { code: "model-download-failed", message: /HTTP 503/ });
  await assert.rejects(hub.locate(), { code: "model-unavailable", message: /HTTP 503/ });
  assert.equal(hub.requests.length, 1);
  await assert.rejects(hub.locate({ retry: true }), { code: "model-download-failed" });

  hub.fault = "";
  const note = `${hub.folder}@failed.json`;
  const at = Date.now() - 2 * 60 * 60_000;
  Deno.writeTextFileSync(note, JSON.stringify({ ...JSON.parse(Deno.readTextFileSync(note)), at }));
  assert.equal((await hub.locate()).folder, hub.folder);
});

Deno.test("a hub that goes silent, before or during a file, is given up on", async () => {
  for (const fault of ["silent", "stall"]) {
    await using hub = mockHub();
    hub.fault = fault;
    await assert.rejects(hub.locate({ timeout: 200 }), /silent for 0.2 s/);
  }
});

Deno.test("a cancelled download is no failure, and a damaged copy is fetched again", async () => {
  await using hub = mockHub();
  const stop = new AbortController();
  const cancelled = hub.locate({ signal: stop.signal, onProgress: () => stop.abort() });
  await assert.rejects(cancelled, { name: "AbortError" });
  const { id } = await hub.locate();
  Deno.truncateSync(`${hub.folder}/model.safetensors`, 10);
  assert.equal((await hub.locate()).id, id);
  assert.ok(Deno.statSync(`${hub.folder}/model.safetensors`).size > 10);
});

Deno.test("a home that cannot be written to fails without using the network", async () => {
  await using hub = mockHub();
  hub.tree.write("home", "a file");
  await assert.rejects(hub.locate(), { code: "model-download-failed", hint: /DOWSE_HOME/ });
  assert.deepEqual(hub.requests, []);
});
