import type { Row } from "../../data/row.ts";
import type { Scorer } from "../../grammar/grammar.ts";
import { bleuCounts, bleuOfCounts, sentenceBleu } from "../../metrics/bleu.ts";
import { centralInterval, columnSums, type Interval, resampledSums } from "../../metrics/bootstrap.ts";
import { type Diversity, diversity } from "../../metrics/diversity.ts";
import { meteorCounts, meteorOfCounts } from "../../metrics/meteor.ts";
import { rougeL } from "../../metrics/rouge.ts";
import { type Scores, scoringTokens } from "../../metrics/score.ts";
import { leakTest } from "../../models/leaks.ts";
import { INTERROGATIVES, SUBJECT, typeQuestion } from "../../text/goldTypes.ts";
import type { Tokenisation } from "../../text/tokenisations.ts";

export const METRICS = ["bleu4", "meteor", "rougeL", "dpts"] as const;
export type Metric = (typeof METRICS)[number];

export const FAULTS = ["interrogative", "subject", "leak"] as const;
export type Fault = (typeof FAULTS)[number];

/** Every figure lies in 0..1. Intervals hold 95%, by resampling rows. */
export interface SystemScores extends Scores, Record<`${Metric}Interval`, Interval> {
  /** The mean similarity of each question's dependency tree to the gold one's, with the shipped word weights. */
  dpts: number;
  /** Questions that open with the gold question's interrogative, or with none as it does. */
  interrogativeAccuracy: number;
  subjectCoverage: number;
  answerLeaks: number;
  /** The questions' total length over the gold questions'; not capped at 1. */
  lengthRatio: number;
  /** With the subject as one word, so that names count for nothing. */
  diversity: Diversity;
}

export interface JudgedRow {
  row: Row;
  question: string;
  reference: string;
  sentenceBleu: number;
  dpts: number;
  faults: Fault[];
}

export interface Judged {
  scores: SystemScores;
  rows: JudgedRow[];
  /** Corpus BLEU-4 of some of the rows. */
  bleuOf(indices: number[]): number;
  resampledBleu: number[];
}

/** A question's tokens, with the subject as one. */
export const collapsed = (question: string, row: Row): string[] =>
  typeQuestion(question, row.entities[0].label, []).tokens;

const opening = ([first]: string[]): number => INTERROGATIVES.indexOf(first);

/** Returns the function that scores one system's questions against `references`. Both have an entry for each row. */
export function openJudge(rows: Row[], references: string[], tokenisation: Tokenisation, scorer: Scorer) {
  const referenceTokens = references.map((reference) => [scoringTokens(reference, tokenisation)]);
  const gold = references.map((reference, i) => collapsed(reference, rows[i]));
  const leaks = rows.map(leakTest);

  function judge(questions: string[]): Judged {
    const tokens = questions.map((question) => scoringTokens(question, tokenisation));
    const own = questions.map((question, i) => collapsed(question, rows[i]));
    const judged = rows.map((row, i): JudgedRow => {
      const has = {
        interrogative: opening(own[i]) !== opening(gold[i]),
        subject: !own[i].includes(SUBJECT),
        leak: leaks[i](own[i]),
      };
      return {
        row,
        question: questions[i],
        reference: references[i],
        sentenceBleu: sentenceBleu(tokens[i], referenceTokens[i]),
        dpts: scorer.dpts(own[i], gold[i]),
        faults: FAULTS.filter((fault) => has[fault]),
      };
    });

    // Every metric is a function of sums over rows, so one table of counts is resampled for all four.
    const bleu = tokens.map((hypothesis, i) => bleuCounts(hypothesis, referenceTokens[i]));
    const meteor = meteorCounts(tokens, referenceTokens);
    const counts = judged.map(({ dpts }, i) => [rougeL(tokens[i], referenceTokens[i]), dpts, ...meteor[i], ...bleu[i]]);
    const metricsOf = ([rouge, dpts, ...rest]: number[]): Record<Metric, number> => ({
      bleu4: bleuOfCounts([rest.slice(meteor[0].length)]),
      meteor: meteorOfCounts(rest),
      rougeL: rouge / rows.length,
      dpts: dpts / rows.length,
    });
    const sums = columnSums(counts);
    const resampled = resampledSums(counts).map(metricsOf);
    const interval = (metric: Metric): Interval => centralInterval(resampled.map((metrics) => metrics[metric]));
    const shareWith = (fault: Fault): number =>
      judged.filter(({ faults }) => faults.includes(fault)).length / rows.length;
    const [length, referenceLength] = sums.slice(-2);
    return {
      scores: {
        ...metricsOf(sums),
        bleu4Interval: interval("bleu4"),
        meteorInterval: interval("meteor"),
        rougeLInterval: interval("rougeL"),
        dptsInterval: interval("dpts"),
        interrogativeAccuracy: 1 - shareWith("interrogative"),
        subjectCoverage: 1 - shareWith("subject"),
        answerLeaks: shareWith("leak"),
        lengthRatio: length / Math.max(1, referenceLength),
        diversity: diversity(own),
      },
      rows: judged,
      bleuOf: (indices) => bleuOfCounts(indices.map((i) => bleu[i])),
      resampledBleu: resampled.map(({ bleu4 }) => bleu4),
    };
  }

  return { judge, referenceDiversity: diversity(gold) };
}
