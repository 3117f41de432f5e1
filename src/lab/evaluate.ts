import type { JudgedRow, SystemScores } from "./evaluation/judge.ts";
import {
  type ModelReport,
  type Report,
  reportOn,
  type ReportOptions,
  scorableRows,
  type Slice,
  type TestSet,
} from "./evaluation/report.ts";
import { writeQuestions, type WriteOptions } from "./evaluation/written.ts";
import type { Generator } from "./generate.ts";

/** One model's part of a report. */
export interface Evaluation
  extends
    SystemScores,
    Pick<ModelReport, "decode" | "lead" | "joint">,
    Pick<Report, "signature" | "baselines" | "referenceDiversity" | "published"> {
  slices: (Omit<Slice, "models"> & { bleu4: number })[];
  /** The lowest sentence BLEU first. */
  worst: JudgedRow[];
}

export type EvaluateOptions = Pick<ReportOptions, "tokenisation" | "describedReferences" | "loadAsset"> &
  Omit<WriteOptions, "describe">;

/** Scores a model on every row that has a question, beside the baselines. */
export async function evaluate(generator: Generator, dataset: TestSet, options: EvaluateOptions): Promise<Evaluation> {
  const { tokenisation, describedReferences, loadAsset } = options;
  const rows = scorableRows(dataset.rows);
  const written = await writeQuestions(generator, rows, { ...options, describe: describedReferences });
  const { signature, models, baselines, referenceDiversity, slices, published } = await reportOn(
    { ...dataset, rows },
    [{ name: "model", ...written }],
    { tokenisation, describedReferences, loadAsset, templates: generator.model.templates },
  );
  const [{ decode, scores, lead, joint, worst }] = models;
  return {
    signature,
    decode,
    ...scores,
    lead,
    baselines,
    ...(joint && { joint }),
    referenceDiversity,
    published: published.filter((paper) => paper.tokenisation === tokenisation),
    slices: slices.map(({ models: [{ bleu4 }], ...slice }) => ({ ...slice, bleu4 })),
    worst: worst.all,
  };
}
