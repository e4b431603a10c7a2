import { join } from "node:path";

export interface TestModelOptions {
  /** Groups of lower-case words. Each word is one token, and a group's vectors are nearly equal. */
  synonyms?: string[][];
  /** Another seed makes another model. */
  seed?: number;
  dimensions?: number;
}

const WORDS = `the a of to in is and for with from by not if else return function class def const
  let var import export new this self get set add remove read write open close save load parse file
  path name user value data list map string number error test request response config`.split(/\s+/);

/** Numbers between -1 and 1 that depend only on `key`. */
function noise(key: string, count: number): number[] {
  let state = 0x811c9dc5;
  for (const character of key) state = Math.imul(state ^ character.codePointAt(0)!, 0x01000193);
  return Array.from({ length: count }, () => {
    let mixed = state = (state + 0x9e3779b9) | 0;
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) / 2 ** 31;
  });
}

/**
 * Writes a small Model2Vec model in which any ASCII word has tokens, and returns its folder.
 * Synonyms weigh most and single characters least, so that synonyms decide what a text is near.
 */
export function writeTestModel(folder: string, options: TestModelOptions = {}): string {
  const { synonyms = [], seed = 1, dimensions = 64 } = options;
  const rows = new Map<string, number[]>();
  const vector = (key: string, scale: number) =>
    noise(`${seed} ${key}`, dimensions).map((value) => value * scale);
  const ascii = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i).toLowerCase());
  const pieces = ascii.filter((character) => /[a-z\d]/.test(character)).map((end) => `##${end}`);
  for (const token of ["[PAD]", "[UNK]", ...ascii, ...pieces]) rows.set(token, vector(token, 0.1));
  for (const word of WORDS) rows.set(word, vector(word, 0.5));
  for (const group of synonyms) {
    const centre = vector(`group ${group[0]}`, 4);
    for (const word of group) {
      rows.set(word.toLowerCase(), vector(word, 0.2).map((value, i) => value + centre[i]));
    }
  }

  const tokens = [...rows.keys()];
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false };
  const tokenizer = {
    version: "1.0",
    truncation: null,
    padding: null,
    added_tokens: tokens.slice(0, 2).map((content, id) => ({
      id,
      content,
      ...flags,
      special: true,
    })),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: null,
      lowercase: true,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: null,
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
    },
  };
  const data = new Uint8Array(new Float32Array([...rows.values()].flat()).buffer);
  const header = JSON.stringify({
    embeddings: { dtype: "F32", shape: [rows.size, dimensions], data_offsets: [0, data.length] },
  }).padEnd(120);
  const weights = new Uint8Array(8 + header.length + data.length);
  new DataView(weights.buffer).setBigUint64(0, BigInt(header.length), true);
  weights.set(new TextEncoder().encode(header), 8);
  weights.set(data, 8 + header.length);

  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(join(folder, "config.json"), JSON.stringify({ normalize: true }));
  Deno.writeTextFileSync(join(folder, "tokenizer.json"), JSON.stringify(tokenizer));
  Deno.writeFileSync(join(folder, "model.safetensors"), weights);
  return folder;
}
