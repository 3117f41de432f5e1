import { FUNCTION_WORDS } from "./functionWords.ts";
import { casedTokens } from "./questionTokens.ts";

/** Tokens `start` to `end - 1`. */
export interface Span {
  start: number;
  end: number;
}

const NOT_LETTER_OR_DIGIT = /[^\p{L}\p{N}]+/gu;
const PLAIN = /^[a-z\d]*$/;

/** A token's letters and digits, without accents. */
function letters(token: string): string {
  return PLAIN.test(token) ? token : token.normalize("NFD").replace(NOT_LETTER_OR_DIGIT, "");
}

/** The length of the longest run of `tokens` from `start` that is also a run of `other`. */
export function sharedRun(tokens: string[], start: number, other: string[]): number {
  let longest = 0;
  for (let from = other.indexOf(tokens[start]); from >= 0; from = other.indexOf(tokens[start], from + 1)) {
    let length = 1;
    while (from + length < other.length && tokens[start + length] === other[from + length]) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}

export function hasContentWord(tokens: string[], start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (!FUNCTION_WORDS.has(tokens[i])) return true;
  return false;
}

function exactSpan(tokens: string[], label: string[]): Span | undefined {
  for (let start = tokens.indexOf(label[0]); start >= 0; start = tokens.indexOf(label[0], start + 1)) {
    if (label.every((token, i) => tokens[start + i] === token)) return { start, end: start + label.length };
  }
}

/** The label with other punctuation, spacing or accents: in quotes, or "st louis" for "St. Louis". */
function respelledSpan(tokens: string[], label: string[]): Span | undefined {
  const wanted = label.map(letters).join("");
  const pieces = tokens.map(letters);
  for (let start = 0; start < pieces.length; start++) {
    if (pieces[start] === "") continue;
    let matched = 0;
    for (let end = start; end < pieces.length && wanted.startsWith(pieces[end], matched); end++) {
      matched += pieces[end].length;
      if (matched === wanted.length) return { start, end: end + 1 };
    }
  }
}

/** The longest shared run that covers at least half of the label's words and is not only function words. */
function partialSpan(tokens: string[], label: string[]): Span | undefined {
  const countWords = (run: string[]) => run.filter(letters).length;
  let best: Span | undefined;
  for (let start = 0; start < tokens.length; start++) {
    const end = start + sharedRun(tokens, start, label);
    if (end - start > (best ? best.end - best.start : 0) && hasContentWord(tokens, start, end)) best = { start, end };
  }
  return best && 2 * countWords(tokens.slice(best.start, best.end)) >= countWords(label) ? best : undefined;
}

/** Where a question's lower-cased tokens name the subject, if they do. */
export function subjectSpan(tokens: string[], subjectLabel: string): Span | undefined {
  const label = casedTokens(subjectLabel.toLowerCase());
  return exactSpan(tokens, label) ?? respelledSpan(tokens, label) ?? partialSpan(tokens, label);
}
