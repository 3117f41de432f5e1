import { SUBJECT } from "./goldTypes.ts";
import { casedTokens, withoutEndMark } from "./questionTokens.ts";

/** The usual spelling of each lower-cased word that is not usually lower case: `{ sla: "SLA" }`. */
export type Casing = Record<string, string>;

const JOINS_PREVIOUS = new Set(["'s", ",", "?"]);

/** The first word and the subject are not counted, since their capitals say nothing about the word itself. */
export function learnCasing(questions: Iterable<{ row: { question: string }; tokens: string[] }>): Casing {
  const counts = new Map<string, number>();
  for (const { row, tokens } of questions) {
    const rest = row.question.slice(1);
    const spellings = rest === rest.toLowerCase() ? tokens : casedTokens(withoutEndMark(row.question));
    // The subject is one token, and may be several spellings.
    const subject = tokens.indexOf(SUBJECT);
    for (let i = 1; i < tokens.length; i++) {
      const spelling = spellings[i > subject ? i + spellings.length - tokens.length : i];
      if (i !== subject) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
    }
  }
  const usual = new Map<string, string>();
  for (const [spelling, count] of counts) {
    const word = spelling.toLowerCase();
    if (count > (counts.get(usual.get(word) ?? word) ?? 0)) usual.set(word, spelling);
  }
  return Object.fromEntries(usual);
}

/** One token as it is printed at `position` in a question. */
export function printToken(token: string, position: number, subjectLabel: string, casing: Casing): string {
  if (token === SUBJECT) return subjectLabel;
  if (Object.hasOwn(casing, token)) return casing[token];
  return position === 0 ? token.replace(/^./u, (letter) => letter.toUpperCase()) : token;
}

/** The question as a person writes it: a capital, punctuation rejoined, the subject as typed, and one final "?". */
export function printQuestion(tokens: readonly string[], subjectLabel: string, casing: Casing): string {
  let text = "";
  tokens.forEach((token, position) => {
    if (position > 0 && !JOINS_PREVIOUS.has(token)) text += " ";
    text += printToken(token, position, subjectLabel, casing);
  });
  return text === "" || text.endsWith("?") ? text : `${text}?`;
}
