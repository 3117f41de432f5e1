import type { SystemScores } from "../../src/lab/evaluation/judge.ts";
import type { ModelReport, Report } from "../../src/lab/evaluation/report.ts";

const HEADER = [
  "System",
  "BLEU-4",
  "95% interval",
  "METEOR",
  "ROUGE-L",
  "DPTS",
  "Wh-word",
  "Subject",
  "Leaks",
  "Length",
];

const percent = (share?: number, digits = 2): string => (share === undefined ? "" : (100 * share).toFixed(digits));
const rowOf = (cells: string[]): string => `| ${HEADER.map((_, i) => cells[i] ?? "").join(" | ")} |`;

function cellsOf(name: string, scores: SystemScores): string[] {
  const { bleu4, bleu4Interval, meteor, rougeL, dpts, interrogativeAccuracy, subjectCoverage, answerLeaks } = scores;
  return [
    name,
    percent(bleu4),
    bleu4Interval.map((end) => percent(end, 1)).join("–"),
    ...[meteor, rougeL, dpts].map((share) => percent(share)),
    ...[interrogativeAccuracy, subjectCoverage, answerLeaks].map((share) => percent(share, 1)),
    scores.lengthRatio.toFixed(2),
  ];
}

function rowsOf({ name, decode, scores, joint }: ModelReport): string[][] {
  if (!joint) return [cellsOf(`${name}, ${decode}`, scores)];
  return [
    cellsOf(name, scores),
    cellsOf(`↳ the network alone (picked for ${percent(1 - joint.templateShare, 0)}%)`, joint.network),
    cellsOf("↳ upper bound: sees the answer key", joint.oracleUpperBound),
  ];
}

/** A report as a Markdown table, under its signature. */
export function table({ signature, tokenisation, baselines, models, published }: Report): string {
  const quoted = published.filter((paper) => paper.tokenisation === tokenisation);
  const rows = [
    HEADER,
    HEADER.map(() => "---"),
    ...quoted.map(({ name, rough, bleu4, rougeL }) => {
      return [`_${name}${rough ? ", own tokenisation" : ""}_`, percent(bleu4), "", "", percent(rougeL)];
    }),
    ...Object.entries(baselines).map(([name, scores]) => cellsOf(`Baseline: ${name}`, scores)),
    ...models.flatMap(rowsOf),
  ];
  return `\`${signature}\`\n\n${rows.map(rowOf).join("\n")}\n`;
}
