import { setApart } from "../text/questionTokens.ts";
import { tokenise, type Tokenisation } from "../text/tokenisations.ts";
import { corpusBleu } from "./bleu.ts";
import { corpusMeteor } from "./meteor.ts";
import { corpusRougeL } from "./rouge.ts";

/** Each lies in 0..1. */
export interface Scores {
  bleu4: number;
  meteor: number;
  rougeL: number;
}

function scoreWith(tokensOf: (text: string) => string[], hypotheses: string[], references: string[][]): Scores {
  const hypothesisTokens = hypotheses.map(tokensOf);
  const referenceTokens = references.map((row) => row.map(tokensOf));
  return {
    bleu4: corpusBleu(hypothesisTokens, referenceTokens),
    meteor: corpusMeteor(hypothesisTokens, referenceTokens),
    rougeL: corpusRougeL(hypothesisTokens, referenceTokens),
  };
}

/** Scores any text, with the plain tokenisations. `references` has a list for each hypothesis. */
export function scoreTexts(hypotheses: string[], references: string[][], tokenisation: Tokenisation): Scores {
  return scoreWith((text) => tokenise(text, tokenisation), hypotheses, references);
}

/**
 * The tokens of a printed or a gold question. Printing joins "'s", "," and "?" to the word before and never doubles the
 * final "?", so both sides have that undone: "Who is Ada's father?" then equals "who is ada 's father ?".
 */
export function scoringTokens(text: string, tokenisation: Tokenisation): string[] {
  const tokens = tokenise(setApart(text), tokenisation);
  while (tokens.at(-1) === "?" && tokens.at(-2) === "?") tokens.pop();
  return tokens;
}

/** Scores a model's printed questions against gold questions. */
export function scoreQuestions(hypotheses: string[], references: string[][], tokenisation: Tokenisation): Scores {
  return scoreWith((text) => scoringTokens(text, tokenisation), hypotheses, references);
}

/** BLEU-4 of printed questions, each against its row's own. */
export function bleuOfQuestions(written: string[], rows: { question?: string }[], tokenisation: Tokenisation): number {
  return corpusBleu(
    written.map((question) => scoringTokens(question, tokenisation)),
    rows.map(({ question }) => [scoringTokens(question!, tokenisation)]),
  );
}

/** What a score must share with another to be compared with it. */
export function signature(of: { data: string; split: string; rows: number; tokenisation: Tokenisation }): string {
  return `data:${of.data}|split:${of.split}|n:${of.rows}|tok:${of.tokenisation}|meteor:exact+stem`;
}
