import type { DowseError } from "../errors.ts";
import { printable } from "../render/printable.ts";

/** The most characters of an answer, unless the call sets a larger budget of its own. */
const MAX_CHARACTERS = 24_000;

/** Generous, so that this cut never bites on an answer that kept to its own budget. */
const CHARACTERS_PER_TOKEN = 6;

/** The fence of the code block that `text` ends in, if it does. */
function openFence(text: string): string | undefined {
  let open: string | undefined;
  for (const [, fence, rest] of text.matchAll(/^(`{3,})([^`\n]*)$/gm)) {
    if (!open) open = fence;
    else if (fence.length >= open.length && !rest) open = undefined;
  }
  return open;
}

function clipped(text: string, most: number): string {
  if (text.length <= most) return text;
  const lineEnd = text.lastIndexOf("\n", most);
  const kept = text.slice(0, lineEnd > most / 2 ? lineEnd : most).toWellFormed();
  const note = `Cut here: ${text.length - kept.length} more characters. Ask for less.`;
  return [kept, openFence(kept), note].filter(Boolean).join("\n");
}

/** An answer's text, within the budget that the call's `input` allows. Warnings come first. */
export function answerText(
  rendered: string,
  warnings: string[],
  input: Record<string, unknown>,
): string {
  const asked = Number(input.budget ?? 0) || Number(input.maxTokens ?? 0) * CHARACTERS_PER_TOKEN;
  const notes = warnings.map((warning) => `Warning: ${printable(warning)}`).join("\n");
  const whole = [notes, rendered].filter(Boolean).join("\n\n");
  return clipped(whole, Math.max(MAX_CHARACTERS, asked + notes.length + 2));
}

/** A failure's text: what went wrong, then the remedy. */
export function errorText({ message, hint }: DowseError): string {
  return clipped(printable(hint ? `${message}\n${hint}` : message), MAX_CHARACTERS);
}
