import type { Row } from "../data/row.ts";
import { corpusGain, ngramNumberer } from "../metrics/expectedBleu.ts";
import { memoised } from "../memoised.ts";
import { scoringTokens } from "../metrics/score.ts";
import type { Tokenisation } from "../text/tokenisations.ts";
import { spelled } from "./printed.ts";
import type { Hypothesis } from "./search.ts";
import { SUBJECT } from "./tokens.ts";

/** A row's questions as n-grams, with the subject spelled out, as a score would see them. */
export function questionNgrams(row: Row, tokenisation: Tokenisation) {
  const number = ngramNumberer();
  const wordsOf = memoised((token: string) =>
    scoringTokens(token === SUBJECT ? row.entities[0].label : token, tokenisation),
  );
  return (tokens: string[]) => {
    const words: string[] = [];
    for (const token of [...spelled(tokens, row), "?"]) words.push(...wordsOf(token));
    return number(words);
  };
}

/** The distinct candidates, best first by what they would add to corpus BLEU if the samples were references. */
export function byConsensus(
  candidates: Hypothesis[],
  samples: Hypothesis[],
  row: Row,
  tokenisation: Tokenisation,
): Hypothesis[] {
  const toNgrams = questionNgrams(row, tokenisation);
  const ngramsOf = memoised(({ tokens }: Hypothesis) => toNgrams(tokens));
  const weights = samples.map(({ count }) => count);
  const gainOf = corpusGain(samples.map(ngramsOf), weights);
  return [...new Map(candidates.map((candidate) => [candidate.tokens.join(" "), candidate])).values()]
    .map((candidate) => ({ candidate, score: gainOf(ngramsOf(candidate)) }))
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}
