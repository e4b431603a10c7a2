import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { Tokenizer } from "@huggingface/tokenizers";
import * as fc from "fast-check";
import { type EmbeddingSettings, openEmbedder } from "../src/embed/mod.ts";
import { locateModel } from "../src/embed/model_files.ts";
import { openStaticModel, shareModel } from "../src/embed/static_model.ts";
import { tempTree } from "./support.ts";
import { type TestModelOptions, writeTestModel } from "./support_model.ts";

function setUp(options?: TestModelOptions) {
  const tree = tempTree();
  const folder = writeTestModel(tree.path("model"), options);
  const locate = (model = folder) => locateModel(model, tree.path("home"));
  return {
    ...tree,
    folder,
    locate,
    tokenizer: JSON.parse(Deno.readTextFileSync(tree.path("model/tokenizer.json"))),
    async embed(text: string) {
      const model = await openStaticModel(await locate());
      const vector = model.embed(text);
      model.close();
      return vector;
    },
  };
}

const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, x, i) => sum + x * b[i], 0);

Deno.test("the stage puts synonyms near each other, as unit vectors", async () => {
  using t = setUp({ synonyms: [["car", "automobile"], ["fruit", "apple"]] });
  const settings = { embedding_provider: "device", embedding_model: t.folder } as EmbeddingSettings;
  const embedder = await openEmbedder(settings, t.path("home"));
  const [car, auto, apple, none] = await embedder.embed(["the Car", "automobile", "apple", "😀"]);
  embedder.close();
  assert.ok(Math.abs(dot(car, car) - 1) < 1e-6);
  assert.ok(dot(car, auto) > 0.9 && dot(car, apple) < 0.5);
  assert.deepEqual(none, new Float32Array(64));
});

Deno.test("WordPiece agrees with Hugging Face's tokenizer", async () => {
  using t = setUp({ synonyms: [["中", "re", "reader", "##ing", "##ad", "ᄒ", "##ᅡ", "ß"]] });
  const library = new Tokenizer(t.tokenizer, {});
  const model = await openStaticModel(await t.locate());
  const unit = fc.constantFrom(..."aZ9 _#.\t\nÉß中文하—€😀\u0301\u200b\0", "Read", "ing", "[PAD]");
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      const { ids } = library.encode(text, { add_special_tokens: false });
      assert.deepEqual(model.tokenize(text), ids.filter((id: number) => id !== 1));
    }),
    { seed: 1, numRuns: 500 },
  );
  model.close();
});

Deno.test("a text is cut at the model's limit, and pool reads only `count` ids", async () => {
  using t = setUp();
  t.write("model/config.json", `{"max_length": 20}`);
  const model = await openStaticModel(await t.locate());
  assert.equal(model.tokenize(".".repeat(100)).length, 20);
  const out = new Float32Array(64).fill(7);
  model.pool(Int32Array.from(model.tokenize("read file path")), 2, out);
  assert.deepEqual(out, model.embed("read file"));
  model.close();
});

Deno.test("another kind of tokenizer goes through the library", async () => {
  using t = setUp();
  const model = {
    type: "Unigram",
    unk_id: 0,
    vocab: [["<unk>", 0], ["▁ab", -1], ["▁", -2], ["c", -2]],
  };
  const pre_tokenizer = { type: "Metaspace", replacement: "▁", prepend_scheme: "always" };
  t.write(
    "model/tokenizer.json",
    JSON.stringify({ ...t.tokenizer, added_tokens: [], pre_tokenizer, model }),
  );
  for (const _ of ["cold", "warm"]) {
    const opened = await openStaticModel(await t.locate());
    assert.deepEqual(opened.tokenize("ABc z"), [1, 3, 2]);
    opened.close();
  }
});

Deno.test("the id follows a model's content, not its place", async () => {
  using t = setUp();
  const { id } = await t.locate();
  assert.equal((await t.locate(writeTestModel(t.path("copy")))).id, id);
  assert.equal((await t.locate()).id, id);
  const { mtime } = Deno.statSync(t.path("model/model.safetensors"));
  writeTestModel(t.path("other"), { seed: 2 });
  Deno.utimeSync(t.path("other/model.safetensors"), mtime!, mtime!);
  Deno.renameSync(t.path("other/model.safetensors"), t.path("model/model.safetensors"));
  assert.notEqual((await t.locate()).id, id);
});

Deno.test("a warm open needs no tokenizer.json, and a damaged table is made again", async () => {
  using t = setUp();
  const expected = await t.embed("read file");
  const [table] = Deno.readDirSync(t.path("home/models/prepared"));
  Deno.truncateSync(t.path(`home/models/prepared/${table.name}`), 600);
  assert.deepEqual(await t.embed("read file"), expected);
  const location = await t.locate();
  t.remove("model/tokenizer.json");
  const model = await openStaticModel(location);
  assert.deepEqual(model.embed("read file"), expected);
  model.close();
});

Deno.test("a home that cannot be written to changes nothing", async () => {
  using t = setUp();
  const expected = await t.embed("read file");
  t.remove("home");
  t.write("home", "a file, so that nothing can be made under it");
  assert.deepEqual(await t.embed("read file"), expected);
});

Deno.test("a worker fills in the shared rows that it needs, and no others", async () => {
  using t = setUp();
  const location = await t.locate();
  const shared = await shareModel(location);
  t.write(
    "worker.js",
    `import { openStaticModel } from "${import.meta.resolve("../src/embed/static_model.ts")}";
    self.onmessage = async ({ data }) =>
      self.postMessage((await openStaticModel(...data)).embed("read file"));`,
  );
  const worker = new Worker(pathToFileURL(t.path("worker.js")), { type: "module" });
  worker.postMessage([location, shared]);
  const vector = await new Promise((resolve) => worker.onmessage = ({ data }) => resolve(data));
  worker.terminate();
  assert.deepEqual(vector, await t.embed("read file"));
  assert.equal(shared.filled.filter(Boolean).length, 2);
});

Deno.test("a folder that is not a whole model is a clear error", async () => {
  const damages: [file: string, content: (whole: Uint8Array) => Uint8Array | string][] = [
    ["model.safetensors", (whole) => whole.subarray(0, 1000)],
    ["model.safetensors", () => "version https://git-lfs.github.com/spec/v1"],
    ["tokenizer.json", () => "{"],
    ["tokenizer.json", () => "{}"],
  ];
  for (const [file, damage] of damages) {
    using t = setUp();
    t.write(`model/${file}`, damage(Deno.readFileSync(t.path(`model/${file}`))));
    await assert.rejects(t.embed("read"), { code: "bad-model" });
    await assert.rejects(t.locate(t.path("absent")), { code: "bad-model" });
  }
});
