import { questionTokens } from "./questionTokens.ts";
import { hasContentWord, sharedRun, subjectSpan } from "./subjectSpan.ts";

export const WORD_TYPES = ["interrogative", "entity", "relation", "ordinary"] as const;
export type WordType = (typeof WORD_TYPES)[number];

export const INTERROGATIVES: readonly string[] = "what which who whom whose where when why how".split(" ");

/** The one token that stands for the subject's whole label. */
export const SUBJECT = "<subj>";

export interface TypedQuestion {
  tokens: string[];
  types: WordType[];
  subjectFound: boolean;
}

/** A question's tokens, with the subject as one token, and the type of each. `lastLevels` has one entry a relation. */
export function typeQuestion(question: string, subjectLabel: string, lastLevels: string[][]): TypedQuestion {
  const all = questionTokens(question);
  const span = subjectSpan(all, subjectLabel);
  const tokens = span ? all.toSpliced(span.start, span.end - span.start, SUBJECT) : all;

  const types = tokens.map((): WordType => "ordinary");
  if (span) types[span.start] = "entity";
  if (INTERROGATIVES.includes(tokens[0])) types[0] = "interrogative";

  for (let start = 0; start < tokens.length; start++) {
    if (types[start] !== "ordinary") continue;
    let end = start;
    for (const level of lastLevels) end = Math.max(end, start + sharedRun(tokens, start, level));
    if (hasContentWord(tokens, start, end)) types.fill("relation", start, end);
  }
  return { tokens, types, subjectFound: span !== undefined };
}
