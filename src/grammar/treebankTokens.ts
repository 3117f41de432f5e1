import { SUBJECT } from "../text/goldTypes.ts";
import { checkLength, MAX_TOKENS } from "./token.ts";

const pattern = String.raw;
const LETTER = pattern`[\p{L}\p{M}\p{N}\p{Join_Control}_]`;
const END = `(?!${LETTER})`;
const CLITIC = `(?:n['’]t|['’](?:s|re|ve|ll|d|m))${END}`;

// The first alternative that fits wins.
const TOKEN = new RegExp(
  [
    SUBJECT,
    pattern`(?:https?://|www\.)\S*[\p{L}\p{N}/]`,
    pattern`[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*`,
    CLITIC,
    `can(?=not${END})|(?:gon|wan)(?=na${END})|got(?=ta${END})`,
    // Abbreviations and initials keep their stops.
    pattern`(?:\p{L}\.){2,}|(?:mrs?|ms|dr|prof|st|mt|jr|sr|vs|etc|inc|ltd)\.(?=\s*\S)|\p{L}\.(?=\s+\S)`,
    pattern`\d+(?:[.,:/]\d+)+`,
    // A hyphen is a token of its own, except after a prefix that is not a word.
    `(?:(?:e|co|re|non|pre|anti|semi|ex|mid)-(?=${LETTER}))?${LETTER}(?:(?!${CLITIC})['’.&]?${LETTER})*`,
    pattern`[.?!]+|-+|\p{Extended_Pictographic}(?:[\p{M}\p{Emoji_Modifier}]|\p{Join_Control}\S)*|\S`,
  ].join("|"),
  "giu",
);

// Format marks, but for the joiners that emoji and some scripts need; and a terminal's colour codes.
const INVISIBLE = /(?!\p{Join_Control})\p{Cf}|(?!\s)\p{Cc}\[[\d;]*m/gu;

export interface TextToken {
  form: string;
  /** Whether the next token follows with no space between. */
  joined: boolean;
}

/** Tabs, line breaks and no-break spaces become one space; invisible marks go. */
export const plainText = (text: string) =>
  text
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();

/** Splits a sentence as the English Web Treebank does. Throws if it is empty or too long; `what` names it. */
export function treebankTokens(sentence: string, what: string): TextToken[] {
  const text = plainText(sentence);
  const tokens: TextToken[] = [];
  for (const { 0: form, index } of text.matchAll(TOKEN)) {
    tokens.push({ form, joined: (text[index + form.length] ?? " ") !== " " });
    if (tokens.length > MAX_TOKENS) break;
  }
  checkLength(tokens, what);
  return tokens;
}
