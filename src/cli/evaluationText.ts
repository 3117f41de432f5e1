import type { Evaluation } from "../lab/evaluate.ts";
import type { SystemScores } from "../lab/evaluation/judge.ts";
import { percent } from "./output.ts";

/** Names on the left, and figures aligned on the right. */
function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

const range = (interval: number[]) => interval.map(percent).join(" to ");
const optional = (score?: number) => (score === undefined ? "" : percent(score));

function systemsOf(result: Evaluation): [string, SystemScores][] {
  const { joint, decode, baselines } = result;
  const parts = joint && { "  its network alone": joint.network, "  its oracle*": joint.oracleUpperBound };
  return Object.entries({ [`model (${decode})`]: result, ...parts, ...baselines });
}

function scoreTable(result: Evaluation): string {
  return table([
    ["", "BLEU-4", "95% interval", "METEOR", "ROUGE-L", "DPTS"],
    ...systemsOf(result).map(([name, { bleu4, bleu4Interval, meteor, rougeL, dpts }]) => [
      name,
      percent(bleu4),
      range(bleu4Interval),
      ...[meteor, rougeL, dpts].map(percent),
    ]),
    ...result.published.map(({ name, rough, bleu4, meteor, rougeL }) => [
      name,
      optional(bleu4),
      rough ? "a rough guide" : "as published",
      optional(meteor),
      optional(rougeL),
    ]),
  ]);
}

function remarks({ lead, joint, published }: Evaluation): string {
  const side = lead.bleu4 < 0 ? "below" : "above";
  return [
    `The model is ${percent(Math.abs(lead.bleu4))} BLEU-4 ${side} the best baseline, the ${lead.over} ` +
      `(95% interval of the difference: ${range(lead.interval)}).`,
    joint && `The selector took the template in ${percent(joint.templateShare)}% of rows.`,
    joint && "* Upper bound: sees the answer key.",
    published.length > 0 && "Published METEOR also matches synonyms and paraphrases, so it is about 2 points higher.",
  ]
    .filter(Boolean)
    .join("\n");
}

function checkTable(result: Evaluation): string {
  const variety = ({ distinct1, distinct2, distinctQuestions }: SystemScores["diversity"]) =>
    [distinct1, distinct2, distinctQuestions].map(percent);
  return table([
    ["%", "interrogative", "subject", "leaks", "length", "distinct-1", "distinct-2", "wordings"],
    ...systemsOf(result).map(([name, own]) => [
      name,
      ...[own.interrogativeAccuracy, own.subjectCoverage, own.answerLeaks, own.lengthRatio].map(percent),
      ...variety(own.diversity),
    ]),
    ["references", "", "", "", "", ...variety(result.referenceDiversity)],
  ]);
}

function sliceTable({ slices, lead }: Evaluation): string {
  return table([
    ["BLEU-4", "rows", "model", lead.over],
    ...slices.map(({ name, rows, bleu4, baselines }) => [
      name,
      String(rows),
      percent(bleu4),
      percent(baselines[lead.over]),
    ]),
  ]);
}

function worstList({ worst }: Evaluation): string {
  const lines = worst.map(
    ({ sentenceBleu, question, reference }) =>
      `${percent(sentenceBleu).padStart(6)}  ${question}\n  gold  ${reference}`,
  );
  return ["The rows with the lowest sentence BLEU:", ...lines].join("\n");
}

export function evaluationText(result: Evaluation, { slices, worst }: { slices?: boolean; worst?: boolean }): string {
  return [
    scoreTable(result),
    remarks(result),
    checkTable(result),
    slices && sliceTable(result),
    worst && worstList(result),
    result.signature,
  ]
    .filter(Boolean)
    .join("\n\n");
}
