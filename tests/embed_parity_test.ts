import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { locateModel } from "../src/embed/model_files.ts";
import { openStaticModel } from "../src/embed/static_model.ts";
import { tempTree } from "./support.ts";
import { writeTestModel } from "./support_model.ts";

/** An interpreter that has model2vec. DOWSE_TEST_MODEL may name a real model's folder as well. */
const python = Deno.env.get("DOWSE_TEST_PYTHON");

/** Saves variants of a model, and prints the vectors that model2vec gives for each. */
const SCRIPT = `
import json, sys
import numpy as np
from model2vec import StaticModel
from model2vec.model import quantize_model
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, trainers

source, out = sys.argv[1:]
texts = json.load(open(out + "/texts.json", encoding="utf-8"))
base = StaticModel.from_pretrained(source)
random = np.random.default_rng(1)

def around(tokenizer, **options):
    rows = random.normal(size=(tokenizer.get_vocab_size(), 16)).astype(np.float32)
    return StaticModel(rows, tokenizer, **options)

def edited(added=(), **normalizer):
    spec = json.loads(base.tokenizer.to_str())
    spec["normalizer"].update(normalizer)
    for token in spec["added_tokens"]:
        token.update(normalized=True, single_word=True, lstrip=True, rstrip=True)
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    tokenizer.add_tokens(list(added))
    return tokenizer

def trained(model, splitter, trainer):
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Lowercase()
    tokenizer.pre_tokenizer = splitter
    tokenizer.train_from_iterator(texts[:10], trainer)
    return around(tokenizer)

size = len(base.tokens)
small = dict(vocab_size=300, special_tokens=["[UNK]"], show_progress=False)
variants = {
    "f32": base,
    "f16": quantize_model(base, quantize_to="float16"),
    "int8": quantize_model(base, quantize_to="int8"),
    "mapped": StaticModel(base.embedding[:50], base.tokenizer, token_mapping=random.integers(50, size=size), weights=random.random(size)),
    "added": around(edited(["new Map", "=>", "==="])),
    "cased": around(edited(lowercase=False, handle_chinese_chars=False), max_length=20),
    "unlimited": around(edited(), max_length=None),
    "unigram": trained(models.Unigram(), pre_tokenizers.Metaspace(), trainers.UnigramTrainer(unk_token="[UNK]", **small)),
    "bpe": trained(models.BPE(unk_token="[UNK]"), pre_tokenizers.ByteLevel(), trainers.BpeTrainer(**small)),
}
vectors = {}
for name, model in variants.items():
    model.save_pretrained(out + "/" + name)
    saved = StaticModel.from_pretrained(out + "/" + name, normalize=True)
    vectors[name] = [saved.encode(text).tolist() for text in texts]
json.dump(vectors, sys.stdout)
`;

async function sampleTexts(): Promise<string[]> {
  const folder = join(import.meta.dirname!, "../src/embed");
  const code = [...Deno.readDirSync(folder)].map(({ name }) => name).sort()
    .map((name) => Deno.readTextFileSync(join(folder, name)));
  const pieces = [
    ..."aZ9 _.\t\r\néİßΣς中文한글ｶﾞ—€😀\u0301\u200b\u00a0\u0085\ufeff\0",
    "[PAD]",
    "[unk]",
  ];
  const mixed = fc.string({ unit: fc.constantFrom(...pieces, "read", "new map"), maxLength: 30 });
  return [
    ...code,
    "",
    "Größe naïve ΟΔΟΣ Привет مرحبا नमस्ते 日本語のコメント",
    "x".repeat(101) + " read",
    "😀 ".repeat(510) + "read write open close",
    "read" + " ".repeat(5000) + "write",
    ...await fc.sample(mixed, { seed: 1, numRuns: 150 }),
  ];
}

Deno.test("vectors match Python's model2vec", { ignore: !python }, async (t) => {
  const texts = await sampleTexts();
  using tree = tempTree({ "texts.json": JSON.stringify(texts) });
  const source = Deno.env.get("DOWSE_TEST_MODEL") ??
    writeTestModel(tree.path("source"), { synonyms: [["中", "ᄒ", "οδοσ", "naive"]] });
  const run = await new Deno.Command(python!, { args: ["-c", SCRIPT, source, tree.root] }).output();
  assert.ok(run.success, new TextDecoder().decode(run.stderr));
  const variants: Record<string, number[][]> = JSON.parse(new TextDecoder().decode(run.stdout));
  assert.equal(Object.keys(variants).length, 9);
  for (const [name, expected] of Object.entries(variants)) {
    await t.step(name, async () => {
      const model = await openStaticModel(await locateModel(tree.path(name), tree.path("home")));
      // Python hands back a 16-bit model's vectors rounded to 16 bits.
      const tolerance = name === "f16" ? 1e-3 : 1e-5;
      const wrong = texts.filter((text, i) =>
        !model.embed(text).every((value, d) => Math.abs(value - expected[i][d]) < tolerance)
      );
      model.close();
      assert.deepEqual(wrong.map((text) => text.slice(0, 60)), []);
    });
  }
});
