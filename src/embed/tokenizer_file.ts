import { join } from "node:path";
import { type BertRules, CODE_POINT, normalizeCharacter } from "./bert_text.ts";
import { buildTrie, type TrieEntry } from "./trie.ts";
import { BRANCH, type TokenLimits, WHOLE_WORD, type WordPieceRules } from "./wordpiece.ts";

interface Step {
  type: string;
  normalizers?: Step[];
  pretokenizers?: Step[];
  clean_text?: boolean;
  handle_chinese_chars?: boolean;
  strip_accents?: boolean | null;
  lowercase?: boolean;
}

interface TokenizerJson {
  added_tokens?: { id: number; content: string; normalized?: boolean; single_word?: boolean }[];
  normalizer?: Step | null;
  pre_tokenizer?: Step | null;
  model: {
    type?: string;
    vocab: Record<string, number> | [token: string, score: number][];
    unk_token?: string | null;
    unk_id?: number | null;
    continuing_subword_prefix?: string | null;
    max_input_chars_per_word?: number;
  };
}

/** A model's tokenizer.json, with the limits that Model2Vec puts on it. */
export interface TokenizerFile {
  json: TokenizerJson;
  vocabulary: Map<string, number>;
  limits: TokenLimits;
}

const DEFAULT_MAX_TOKENS = 512;
const UNLIMITED = 2 ** 30 - 1;

/** Parses the tokenizer of the model in `folder`. */
export function readTokenizerFile(folder: string): TokenizerFile {
  const read = (name: string) =>
    JSON.parse(new TextDecoder().decode(Deno.readFileSync(join(folder, name))));
  const json: TokenizerJson = read("tokenizer.json");
  const { max_length = DEFAULT_MAX_TOKENS } = read("config.json");
  const { vocab, unk_id, unk_token } = json.model;
  const vocabulary = new Map<string, number>(
    Array.isArray(vocab) ? vocab.map(([token], id) => [token, id]) : Object.entries(vocab),
  );
  const tokens = new Set(vocabulary.keys());
  for (const { content } of json.added_tokens ?? []) tokens.add(content);
  const lengths = Int32Array.from(tokens, (token) => codePoints(token).length).sort();
  const median = (lengths[(lengths.length - 1) >> 1] + lengths[lengths.length >> 1]) >> 1;
  const maxTokens = max_length ?? UNLIMITED;
  const limits = {
    unknown: unk_id ?? vocabulary.get(unk_token ?? "") ?? -1,
    maxCharacters: Math.min(maxTokens * median, UNLIMITED),
    maxTokens,
  };
  return { json, vocabulary, limits };
}

function codePoints(text: string): number[] {
  const codes = [];
  for (const character of text) codes.push(character.codePointAt(0)!);
  return codes;
}

function flatten(step: Step | null | undefined): Step[] {
  if (step?.type !== "Sequence") return step ? [step] : [];
  return (step.normalizers ?? step.pretokenizers ?? []).flatMap(flatten);
}

function bertRules({ model, normalizer, pre_tokenizer }: TokenizerJson): BertRules | undefined {
  const splitters = flatten(pre_tokenizer).map((step) => step.type).join();
  if (model.type !== "WordPiece" || splitters !== "BertPreTokenizer") return undefined;
  const steps = flatten(normalizer);
  const [bert, ...others] = steps.filter((step) => step.type !== "Lowercase");
  if (bert?.type !== "BertNormalizer" || others.length > 0) return undefined;
  const lowercase = bert.lowercase ?? true;
  return {
    clean: bert.clean_text ?? true,
    splitChinese: bert.handle_chinese_chars ?? true,
    stripAccents: bert.strip_accents ?? lowercase,
    lowercase: lowercase || steps.length > 1,
  };
}

/** The rules and trie of a BERT-style tokenizer, or undefined for any other kind. */
export function prepareWordPiece(
  { json, vocabulary, limits }: TokenizerFile,
): { rules: WordPieceRules; cells: Int32Array } | undefined {
  const bert = bertRules(json);
  if (!bert) return undefined;
  const prefix = json.model.continuing_subword_prefix ?? "##";
  const entries: TrieEntry[] = [];
  const add = (branch: number, key: number[], id: number) => {
    if (key.length > 0) entries.push([[branch, ...key], id]);
  };
  for (const [token, id] of vocabulary) {
    add(BRANCH.wordStart, codePoints(token), id);
    if (token.startsWith(prefix)) add(BRANCH.wordRest, codePoints(token.slice(prefix.length)), id);
  }
  for (const { id, content, normalized, single_word } of json.added_tokens ?? []) {
    const value = single_word ? id | WHOLE_WORD : id;
    const key = codePoints(content);
    if (normalized) {
      const characters = key.flatMap((code) => normalizeCharacter(code, bert));
      add(BRANCH.addedNormalized, characters.map((character) => character & CODE_POINT), value);
    } else add(BRANCH.addedRaw, key, value);
  }
  const maxWordLength = json.model.max_input_chars_per_word ?? 100;
  return { rules: { ...bert, ...limits, maxWordLength }, cells: buildTrie(entries) };
}

/** Tokenises through Hugging Face's library, which knows every kind of tokenizer. */
export async function libraryTokenizer(
  { json, limits }: TokenizerFile,
): Promise<(text: string) => number[]> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const tokenizer = new Tokenizer(json, {});
  const { maxCharacters, maxTokens, unknown } = limits;
  return (text) => {
    if (text.length > maxCharacters) {
      text = [...text.slice(0, 2 * maxCharacters)].slice(0, maxCharacters).join("");
    }
    const ids: (number | undefined)[] = tokenizer.encode(text, { add_special_tokens: false }).ids;
    return ids.slice(0, maxTokens).filter((id): id is number => id !== undefined && id !== unknown);
  };
}
