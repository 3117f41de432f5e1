import type { Row } from "../data/row.ts";
import { type Casing, printQuestion, printToken } from "../text/printing.ts";
import { describedWords, usableDescription } from "./describe.ts";
import type { TracedStep } from "./search.ts";
import { copiedEntity, DESCRIPTION, END } from "./tokens.ts";
import type { TraceStep } from "./trace.ts";

export const withoutEnd = (tokens: string[]): string[] => (tokens.at(-1) === END ? tokens.slice(0, -1) : tokens);

/** A question's words, with all that it copies spelled out except the subject. */
export function spelled(tokens: string[], row: Row): string[] {
  const words: string[] = [];
  withoutEnd(tokens).forEach((token, t) => {
    if (token === DESCRIPTION) words.push(...describedWords(row, tokens[t + 1]));
    else words.push(copiedEntity(token) > 0 ? row.entities[copiedEntity(token)].label : token);
  });
  return words;
}

const ACRONYM = /(?<![\p{L}\d])\p{Lu}{2}[\p{L}\d]*/gu;

/** The usual case of each word, except that an acronym in a relation such as "IMDb ID" stays as it was typed. */
function casingFor({ relations }: Row, casing: Casing): Casing {
  const typed = relations.flatMap((relation) => (/\p{Ll}/u.test(relation) && relation.match(ACRONYM)) || []);
  return typed.length > 0
    ? { ...casing, ...Object.fromEntries(typed.map((word) => [word.toLowerCase(), word])) }
    : casing;
}

export function printed(tokens: string[], row: Row, casing: Casing): string {
  return printQuestion(spelled(tokens, row), row.entities[0].label, casingFor(row, casing));
}

/** Token `t` as it heads a column of the pictures. */
export function printedStep(token: string, t: number, row: Row, casing: Casing): string {
  if (token === END) return "?";
  if (token === DESCRIPTION) return usableDescription(row) ?? token;
  return printToken(spelled([token], row)[0], t, row.entities[0].label, casingFor(row, casing));
}

export function printedTrace(steps: TracedStep[], row: Row, casing: Casing): TraceStep[] {
  return steps.map((step, t) => ({
    ...step,
    text: printedStep(step.token, t, row, casing),
    alternatives: step.alternatives.map((other) => ({ ...other, text: printedStep(other.token, t, row, casing) })),
  }));
}
