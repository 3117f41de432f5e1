import type { Row } from "../../data/row.ts";
import { InputError } from "../../errors.ts";
import { loadGrammar } from "../../grammar/grammar.ts";
import { centralInterval, type Interval } from "../../metrics/bootstrap.ts";
import type { Diversity } from "../../metrics/diversity.ts";
import { signature } from "../../metrics/score.ts";
import { usableDescription } from "../../models/describe.ts";
import { goldRows } from "../../models/gold.ts";
import { mineTemplates, type Templates } from "../../models/joint/templates.ts";
import { printed } from "../../models/printed.ts";
import { DESCRIPTION, SUBJECT } from "../../models/tokens.ts";
import type { Tokenisation } from "../../text/tokenisations.ts";
import type { LoadAsset } from "../assets.ts";
import { baselineQuestions } from "../baselines.ts";
import type { Decoding } from "../generate.ts";
import { collapsed, type Fault, FAULTS, type Judged, type JudgedRow, openJudge, type SystemScores } from "./judge.ts";
import { publishedOn, type PublishedScores } from "./published.ts";
import { type SampledRow, sampleRows } from "./sample.ts";
import { type SliceGroup, sliceRows } from "./slices.ts";
import type { Written } from "./written.ts";

const WORST_ROWS = 20;
/** The gold trees are needed again for each system. */
const CACHED_TREES = 100_000;

export interface TestSet {
  name: string;
  split: string;
  /** Each has a question. */
  rows: Row[];
  /** They tell seen from unseen, and the template baseline is mined from them. */
  training?: Row[];
}

export interface ReportOptions {
  tokenisation: Tokenisation;
  /** The template baseline's, where there are no training rows. */
  templates?: Templates;
  /** As published: the references have the subject's description put in. */
  describedReferences?: boolean;
  loadAsset: LoadAsset;
  onProgress?(systemsDone: number, systems: number): void;
}

export interface ModelReport {
  name: string;
  decode: Decoding;
  scores: SystemScores;
  /** BLEU-4 less that of the best baseline, with the interval of paired resamples. */
  lead: { over: string; bleu4: number; interval: Interval };
  /** The oracle is an upper bound: it sees the answer key. */
  joint?: { templateShare: number; network: SystemScores; oracleUpperBound: SystemScores };
  /** The lowest sentence BLEU first: of all rows, and of those with each fault. */
  worst: Record<"all" | Fault, JudgedRow[]>;
}

export interface Slice {
  group: SliceGroup;
  name: string;
  rows: number;
  /** In the order of the report's models. */
  models: { bleu4: number; worst: JudgedRow[] }[];
  /** BLEU-4, by name. */
  baselines: Record<string, number>;
}

/** Plain data, and small whatever the number of rows. */
export interface Report {
  signature: string;
  tokenisation: Tokenisation;
  rows: number;
  models: ModelReport[];
  baselines: Record<string, SystemScores>;
  referenceDiversity: Diversity;
  slices: Slice[];
  /** On these very rows. Each compares only in its own tokenisation. */
  published: PublishedScores[];
  /** What the models, the baselines and the data set itself wrote for a few rows. */
  sample: SampledRow[];
}

export function scorableRows(rows: Row[]): Row[] {
  const asked = rows.filter(({ question }) => question);
  if (asked.length > 0) return asked;
  throw new InputError("No row has a question to score against. Give facts with their questions.");
}

function describedReference(row: Row): string {
  const tokens = collapsed(row.question!, row);
  const slot = tokens.indexOf(SUBJECT) + 1;
  return slot > 0 && usableDescription(row) ? printed(tokens.toSpliced(slot, 0, DESCRIPTION), row, {}) : row.question!;
}

const worstOf = (rows: JudgedRow[]): JudgedRow[] =>
  rows.toSorted((a, b) => a.sentenceBleu - b.sentenceBleu || a.dpts - b.dpts).slice(0, WORST_ROWS);

function worstRows({ rows }: Judged): ModelReport["worst"] {
  const byFault = FAULTS.map((fault) => [fault, worstOf(rows.filter(({ faults }) => faults.includes(fault)))]);
  return { all: worstOf(rows), ...Object.fromEntries(byFault) };
}

function leadOf(model: Judged, baselines: [string, Judged][]): ModelReport["lead"] {
  const [over, best] = baselines.reduce((a, b) => (b[1].scores.bleu4 > a[1].scores.bleu4 ? b : a));
  const differences = model.resampledBleu.map((bleu4, i) => bleu4 - best.resampledBleu[i]);
  return { over, bleu4: model.scores.bleu4 - best.scores.bleu4, interval: centralInterval(differences) };
}

function jointScores({ candidates }: Written, judge: (questions: string[]) => Judged): ModelReport["joint"] {
  if (!candidates) return undefined;
  const [template, network] = [candidates.template, candidates.network].map((questions) => judge(questions));
  const closest = template.rows.map((own, i) =>
    network.rows[i].sentenceBleu > own.sentenceBleu ? network.rows[i] : own,
  );
  const oracleUpperBound = judge(closest.map(({ question }) => question)).scores;
  return { templateShare: candidates.templateShare, network: network.scores, oracleUpperBound };
}

/** Scores the questions that some models wrote for a test set, beside the baselines. */
export async function reportOn(
  test: TestSet,
  models: (Written & { name: string })[],
  options: ReportOptions,
): Promise<Report> {
  const { rows, training = [] } = test;
  const { tokenisation, describedReferences } = options;
  const references = rows.map((row) => (describedReferences ? describedReference(row) : row.question!));
  const scorer = (await loadGrammar(options.loadAsset)).scorer(undefined, { cacheSize: CACHED_TREES });
  const { judge, referenceDiversity } = openJudge(rows, references, tokenisation, scorer);
  const gold = goldRows(training).filter(({ subjectFound }) => subjectFound);
  const ruled = baselineQuestions(
    rows,
    gold.length > 0 ? mineTemplates(gold) : (options.templates ?? []),
    tokenisation,
  );

  let done = 0;
  const judgeNext = (questions: string[]): Judged => {
    options.onProgress?.(done++, ruled.length + models.length);
    return judge(questions);
  };
  const baselines = ruled.map(([name, questions]): [string, Judged] => [name, judgeNext(questions)]);
  const judged = models.map(({ questions }) => judgeNext(questions));
  const eachBaseline = <Value>(valueOf: (baseline: Judged) => Value): Record<string, Value> =>
    Object.fromEntries(baselines.map(([name, baseline]) => [name, valueOf(baseline)]));
  const of = { data: test.name, split: test.split, rows: rows.length, tokenisation };
  return {
    signature: signature(of) + (describedReferences ? "|refs:described" : ""),
    tokenisation,
    rows: rows.length,
    models: models.map((model, i) => ({
      name: model.name,
      decode: model.decode,
      scores: judged[i].scores,
      lead: leadOf(judged[i], baselines),
      joint: jointScores(model, judge),
      worst: worstRows(judged[i]),
    })),
    baselines: eachBaseline(({ scores }) => scores),
    referenceDiversity,
    slices: sliceRows(rows, training).map(({ indices, ...slice }) => ({
      ...slice,
      rows: indices.length,
      models: judged.map((model) => ({
        bleu4: model.bleuOf(indices),
        worst: worstOf(indices.map((i) => model.rows[i])),
      })),
      baselines: eachBaseline(({ bleuOf }) => bleuOf(indices)),
    })),
    published: publishedOn(references),
    sample: sampleRows(rows, [
      ...models.map(({ name, questions }): [string, string[]] => [name, questions]),
      ...ruled,
      ["gold question", references],
    ]),
  };
}
