import stem from "wink-porter2-stemmer";
import { FUNCTION_WORDS } from "../text/functionWords.ts";
import { columnSums } from "./bootstrap.ts";
import { align } from "./meteorAlignment.ts";

// METEOR 1.5's parameters for English (Denkowski and Lavie 2014).
const ALPHA = 0.85;
const BETA = 0.2;
const GAMMA = 0.6;
const DELTA = 0.75;
const STEM_WEIGHT = 0.6;

const weight = (token: string) => (FUNCTION_WORDS.has(token) ? 1 - DELTA : DELTA);

const weightOf = (tokens: string[]) => tokens.reduce((sum, token) => sum + weight(token), 0);

function count(hypothesis: string[], reference: string[], stemOf: (token: string) => string): number[] {
  const { matches, chunks } = align(hypothesis, reference, stemOf);
  const whole = chunks === 1 && matches.length === hypothesis.length && matches.length === reference.length;
  let hypothesisMatched = 0;
  let referenceMatched = 0;
  for (const { i, j, exact } of matches) {
    hypothesisMatched += (exact ? 1 : STEM_WEIGHT) * weight(hypothesis[i]);
    referenceMatched += (exact ? 1 : STEM_WEIGHT) * weight(reference[j]);
  }
  return [
    hypothesisMatched,
    weightOf(hypothesis),
    referenceMatched,
    weightOf(reference),
    whole ? 0 : chunks,
    matches.length,
  ];
}

/** The score of one row's counts, or of the sums of many. */
export function meteorOfCounts([
  hypothesisMatched,
  hypothesis,
  referenceMatched,
  reference,
  chunks,
  matches,
]: number[]): number {
  if (matches === 0) return 0;
  const precision = hypothesisMatched / hypothesis;
  const recall = referenceMatched / reference;
  const mean = (precision * recall) / (ALPHA * precision + (1 - ALPHA) * recall);
  return mean * (1 - GAMMA * (chunks / matches) ** BETA);
}

/** What each row adds to corpus METEOR. A row uses the first of its best references. */
export function meteorCounts(hypotheses: string[][], references: string[][][]): number[][] {
  const stems = new Map<string, string>();
  const stemOf = (token: string) => stems.get(token) ?? stems.set(token, stem(token)).get(token)!;
  return hypotheses.map((hypothesis, row) =>
    references[row]
      .map((reference) => count(hypothesis, reference, stemOf))
      .reduce((a, b) => (meteorOfCounts(b) > meteorOfCounts(a) ? b : a)),
  );
}

/** METEOR 1.5 with its exact and stem modules. */
export function corpusMeteor(hypotheses: string[][], references: string[][][]): number {
  return hypotheses.length === 0 ? 0 : meteorOfCounts(columnSums(meteorCounts(hypotheses, references)));
}
