import { typeQuestion } from "../text/goldTypes.ts";
import { isBareIdReason } from "./checkRow.ts";
import type { Dataset, Split } from "./dataset.ts";
import { pathKey } from "./keys.ts";
import { UNKNOWN_LABEL, type Row } from "./row.ts";

const LISTED_VALUES = 30;
const LISTED_SKIPS = 500;

export interface Count {
  text: string;
  count: number;
}

/** What was understood of a data set. Plain data, and small whatever the data set's size. Shares lie in 0..1. */
export interface DataSummary extends Pick<Dataset, "name" | "files" | "passedOver" | "tokenisation"> {
  rows: number;
  /** Rows with a question. Only these are in a split. */
  questions: number;
  splits: Record<Split, number>;
  /** Questions left out of the splits because they repeat another row exactly. */
  repeats: number;
  skippedCount: number;
  /** How many of them a look-up on Wikidata may mend. */
  skippedForIds: number;
  /** The first skipped rows. */
  skipped: Dataset["skipped"];
  /** Rows by number of relations, fewest first. */
  hops: { hops: number; count: number }[];
  relationCount: number;
  /** The most frequent relations, most frequent first. */
  relations: Count[];
  /** The most frequent first words of the questions; "<subj>" is the subject. */
  firstWords: Count[];
  /** Shares of all rows. */
  coverage: {
    subjectDescription: number;
    subjectDomain: number;
    answerKnown: number;
    answerDescription: number;
    answerDomain: number;
  };
  /** Questions that do not name their subject. Training leaves them out. */
  withoutSubject: number;
  /** The shares of test rows whose path, subject or relations also occur in training. Absent with no test rows. */
  overlap?: { paths: number; subjects: number; relations: number };
}

function tally(values: Iterable<string>): Count[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Array.from(counts, ([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count);
}

function share(rows: Row[], holds: (row: Row) => unknown): number {
  return rows.filter(holds).length / rows.length;
}

function* relationsOf(rows: Row[]): Generator<string> {
  for (const { relations } of rows) yield* relations;
}

function overlap({ train, test }: Record<Split, Row[]>): DataSummary["overlap"] {
  if (test.length === 0) return undefined;
  const subjectOf = (row: Row) => row.entities[0].label;
  const tested = new Set(test.map(subjectOf));
  // Only these can share a path with a test row.
  const near = train.filter((row) => tested.has(subjectOf(row)));
  const [paths, subjects] = [new Set(near.map(pathKey)), new Set(near.map(subjectOf))];
  const relations = new Set(relationsOf(train));
  return {
    paths: share(test, (row) => subjects.has(subjectOf(row)) && paths.has(pathKey(row))),
    subjects: share(test, (row) => subjects.has(subjectOf(row))),
    relations: share(test, (row) => row.relations.every((relation) => relations.has(relation))),
  };
}

export function summariseData(dataset: Dataset, splits: Record<Split, Row[]>): DataSummary {
  const { name, files, passedOver, tokenisation, rows, skipped } = dataset;
  const typed = rows
    .filter((row) => row.question)
    .map(({ question = "", entities }) => {
      const { tokens, subjectFound } = typeQuestion(question, entities[0].label, []);
      return { firstWord: tokens[0], subjectFound };
    });
  const relations = tally(relationsOf(rows));
  const answer = (row: Row) => row.entities[row.entities.length - 1];
  return {
    name,
    files,
    passedOver,
    tokenisation,
    rows: rows.length,
    questions: typed.length,
    splits: { train: splits.train.length, valid: splits.valid.length, test: splits.test.length },
    repeats: typed.length - splits.train.length - splits.valid.length - splits.test.length,
    skippedCount: skipped.length,
    skippedForIds: skipped.filter(({ reason }) => isBareIdReason(reason)).length,
    skipped: skipped.slice(0, LISTED_SKIPS),
    hops: tally(rows.map((row) => String(row.relations.length)))
      .map(({ text, count }) => ({ hops: Number(text), count }))
      .sort((a, b) => a.hops - b.hops),
    relationCount: relations.length,
    relations: relations.slice(0, LISTED_VALUES),
    firstWords: tally(typed.map(({ firstWord }) => firstWord).filter(Boolean)).slice(0, LISTED_VALUES),
    coverage: {
      subjectDescription: share(rows, (row) => row.entities[0].description),
      subjectDomain: share(rows, (row) => row.entities[0].domain),
      answerKnown: share(rows, (row) => answer(row).label !== UNKNOWN_LABEL),
      answerDescription: share(rows, (row) => answer(row).description),
      answerDomain: share(rows, (row) => answer(row).domain),
    },
    withoutSubject: typed.filter(({ subjectFound }) => !subjectFound).length,
    overlap: overlap(splits),
  };
}
