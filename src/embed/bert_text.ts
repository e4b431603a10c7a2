/** The switches of a `BertNormalizer`. */
export interface BertRules {
  clean: boolean;
  splitChinese: boolean;
  stripAccents: boolean;
  lowercase: boolean;
}

/** The bits of a normalised character that hold its code point. */
export const CODE_POINT = 0x1fffff;
/** Set on a normalised character that is white space. */
export const SPACE = 1 << 21;
/** Set on a normalised character that is a word by itself. */
export const PUNCTUATION = 1 << 22;

/** BERT's ideograph blocks as Hugging Face's tokenizers has them, gap before U+2B920 included. */
const CHINESE = [
  [0x3400, 0x4dbf],
  [0x4e00, 0x9fff],
  [0xf900, 0xfaff],
  [0x20000, 0x2a6df],
  [0x2a700, 0x2b81f],
  [0x2b920, 0x2ceaf],
  [0x2f800, 0x2fa1f],
];

/** What one code point becomes: none, one or several, each marked as space or punctuation. */
export function normalizeCharacter(code: number, rules: BertRules): number[] {
  let text = String.fromCodePoint(code);
  // Unicode classes are slow to compile, and most queries need none.
  if (code >= 0x20 && code < 0x7f) {
    const kind = code === 0x20 ? SPACE : /[^a-z\d]/i.test(text) ? PUNCTUATION : 0;
    return [(rules.lowercase ? text.toLowerCase().charCodeAt(0) : code) | kind];
  }
  if (rules.clean) {
    if (/[^\t\n\r]/.test(text) && /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\ufffd]/u.test(text)) return [];
    if (/\p{White_Space}/u.test(text)) text = " ";
  }
  if (rules.splitChinese && CHINESE.some(([from, to]) => code >= from && code <= to)) {
    text = ` ${text} `;
  }
  if (rules.stripAccents) text = text.normalize("NFD").replace(/\p{Mn}/gu, "");
  if (rules.lowercase) text = text.toLowerCase();
  return Array.from(text, (character) => character.codePointAt(0)! | kindOf(character));
}

function kindOf(character: string): number {
  if (/\p{White_Space}/u.test(character)) return SPACE;
  return /[\p{P}$+<=>^`|~]/u.test(character) ? PUNCTUATION : 0;
}

/** Whether a character, if there is one, would join an added token to a longer word. */
export function isWordCharacter(code: number): boolean {
  return /[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}]/u.test(String.fromCodePoint(code & CODE_POINT));
}
