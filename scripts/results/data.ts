import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { openData, type Row, type Split, splitData, type SplitOptions, type Tokenisation } from "../../src/lab/data.ts";

export interface Benchmark extends Record<Split, Row[]> {
  tokenisation: Tokenisation;
}

const SEED = 1;

async function open(folder: string, ...names: string[]) {
  const files = names.map(async (name) => ({ name, bytes: await readFile(join(folder, name)) }));
  return openData(await Promise.all(files));
}

async function official(folder: string, extension: string, tokenisation: Tokenisation): Promise<Benchmark> {
  const rowsOf = async (split: Split): Promise<Row[]> => (await open(folder, `${split}.${extension}`)).rows;
  return { train: await rowsOf("train"), valid: await rowsOf("valid"), test: await rowsOf("test"), tokenisation };
}

function resplit(rows: Row[], by: SplitOptions["by"]): Record<Split, Row[]> {
  const dataset = { rows, files: [{ rows: rows.length }] } as Parameters<typeof splitData>[0];
  return splitData(dataset, { seed: SEED, by });
}

const pathQuestion = (data: string) => official(join(data, "pathquestion/standard"), "txt", "wordpunct");
const simpleQuestions = (data: string) => official(join(data, "simplequestions/labelled"), "tsv", "words");

export const FOLDS = [0, 1, 2, 3, 4] as const;
type FoldName = `sq-fold-${(typeof FOLDS)[number]}`;

/** Relations are dealt to the folds in turn, commonest first. A fold's own relations occur in its test rows alone. */
async function relationFold(data: string, fold: number): Promise<Benchmark> {
  const { train, valid, test, tokenisation } = await simpleQuestions(data);
  const counts = new Map<string, number>();
  for (const { relations } of train) counts.set(relations[0], (counts.get(relations[0]) ?? 0) + 1);
  const folds = new Map([...counts].sort((a, b) => b[1] - a[1]).map(([relation], i) => [relation, i % FOLDS.length]));
  const isOwn = ({ relations }: Row): boolean => (folds.get(relations[0]) ?? 0) === fold;
  const others = (rows: Row[]): Row[] => rows.filter((row) => !isOwn(row));
  return { train: others(train), valid: others(valid), test: test.filter(isOwn), tokenisation };
}

const RELATION_FOLDS = Object.fromEntries(
  FOLDS.map((fold) => [`sq-fold-${fold}`, (data: string) => relationFold(data, fold)]),
) as Record<FoldName, (data: string) => Promise<Benchmark>>;

/** No benchmark trains on a row of an official test split. */
export const BENCHMARKS = {
  pq: pathQuestion,
  sq: simpleQuestions,

  /** The standard training and validation rows, split anew so that no subject is in two splits. */
  async "pq-subjects"(data: string): Promise<Benchmark> {
    const { train, valid, tokenisation } = await pathQuestion(data);
    return { ...resplit([...train, ...valid], "subject"), tokenisation };
  },

  /** Relations are shared out among the splits, and each official split keeps the rows of its own relations. */
  async "sq-relations"(data: string): Promise<Benchmark> {
    const { train, valid, test, tokenisation } = await simpleQuestions(data);
    const shared = resplit(train, "relation");
    const ofRelationsIn = (split: Split, rows: Row[]): Row[] => {
      const own = new Set(shared[split].map(({ relations }) => relations[0]));
      return rows.filter(({ relations }) => own.has(relations[0]));
    };
    return {
      train: shared.train,
      valid: ofRelationsIn("valid", valid),
      test: ofRelationsIn("test", test),
      tokenisation,
    };
  },

  ...RELATION_FOLDS,

  /** The test rows of every fold in turn, for the questions of five models. */
  async "sq-folds"(data: string): Promise<Benchmark> {
    const test: Row[] = [];
    for (const fold of FOLDS) test.push(...(await relationFold(data, fold)).test);
    return { train: [], valid: [], test, tokenisation: "words" };
  },

  /** The part of the test split that the KTG authors published, which the app can download. */
  async "sq-download"(data: string): Promise<Benchmark> {
    const { rows } = await open(join(data, "simplequestions/ktg"), "test.txt", "wikidata_desc_cate_test.txt");
    return { ...(await simpleQuestions(data)), test: rows };
  },
};

export type BenchmarkName = keyof typeof BENCHMARKS;
