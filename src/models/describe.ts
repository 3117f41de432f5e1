import type { Row } from "../data/row.ts";
import { withArticle } from "../text/article.ts";
import { words } from "../text/words.ts";
import { DESCRIPTION, END, SUBJECT } from "./tokens.ts";

const MOST_WORDS = 8;

/** The subject's description as it can follow the subject, with its article, if it is short and gives nothing away. */
export function usableDescription({ entities: [subject, ...later] }: Row): string | undefined {
  if (!subject.description) return undefined;
  const text = subject.description
    .split(/[,;(]/)[0]
    .replace(/\.\s*$/, "")
    .trim();
  const own = words(text);
  const names = later.map(({ label }) => words(label).join(" ")).filter(Boolean);
  if (own.length === 0 || own.length > MOST_WORDS || names.some((name) => ` ${own.join(" ")} `.includes(` ${name} `))) {
    return undefined;
  }
  if (/^(a|an|the) /i.test(text)) return text[0].toLowerCase() + text.slice(1);
  return withArticle(text);
}

/** Where DESCRIPTION would go in a gold question, or -1: right after the subject, unless "'s" follows it. */
export function descriptionSlot(tokens: string[], row: Row): number {
  const slot = tokens.indexOf(SUBJECT) + 1;
  return slot > 0 && tokens[slot] !== "'s" && usableDescription(row) ? slot : -1;
}

/** The words that DESCRIPTION prints, given the token after it. */
export function describedWords(row: Row, next: string | undefined): string[] {
  const closes = next !== undefined && ![END, "?", "'s", ","].includes(next);
  return [",", usableDescription(row) ?? DESCRIPTION, ...(closes ? [","] : [])];
}
