import { answerOf } from "../../data/answers.ts";
import { openData } from "../../data/openData.ts";
import { escapeSeparators } from "../../data/readers/pathQuestion.ts";
import { SAMPLE_LINES } from "../../data/readers/reading.ts";
import type { Entity, Row } from "../../data/row.ts";
import { escapeCell } from "../../data/spreadsheetCells.ts";
import { InputError } from "../../errors.ts";
import type { PairWriter, Written } from "./formats.ts";
import type { Pair } from "./pair.ts";
import type { Shape } from "./topics.ts";

interface BenchmarkFormat {
  /** Rows that stand for the start of the file while others are read back. */
  opening: Row[];
  /** A row for each line, with just the values that the format keeps. */
  rowsOf(pair: Pair, question: string, shape: Shape): Row[];
  cellsOf(row: Row): string[];
}

const labelOnly = ({ label }: Entity): Entity => ({ label });
const underscored = (name: string) => escapeSeparators(name, /[#/_]/g).replaceAll(" ", "_");

const PLAIN_ROW = { entities: [{ label: "a b" }, { label: "c" }], relations: ["r"], question: "Who is a b?" };

const SIMPLE_QUESTIONS: BenchmarkFormat = {
  // The reader judges a file by its first lines, and the writer sees to it that they mislead no more than these.
  opening: Array(SAMPLE_LINES).fill(PLAIN_ROW),
  // A line holds one fact, so each answer has a line, unless it has a row of its own anyway.
  rowsOf: ({ row, answers }, question, { merged }) =>
    (merged ? answers : [answerOf(row)]).map((label) => ({
      entities: [labelOnly(row.entities[0]), { label }],
      relations: row.relations,
      question,
    })),
  cellsOf: ({ entities: [subject, object], relations, question }) => [
    subject.label,
    relations[0],
    object.label,
    question!,
  ],
};

const PATH_QUESTION: BenchmarkFormat = {
  opening: [],
  rowsOf: ({ row: { entities, relations }, answers }, question) => [
    { entities: entities.map(labelOnly), relations, question, answers: answers.length > 0 ? answers : undefined },
  ],
  cellsOf({ entities, relations, question, answers }) {
    const names = entities.map(({ label }) => underscored(label));
    const path = names.flatMap((name, i) => (i === 0 ? [name] : [escapeSeparators(relations[i - 1], /#/g), name]));
    const listed = answers ? `(${answers.map((answer) => `${underscored(answer)}/`).join("")})` : "";
    const answer = names.at(-1)!;
    const aroundSubject = question!.split(entities[0].label).map((text) => escapeSeparators(text, /_/g));
    return [aroundSubject.join(names[0]), answer + listed, [...path, "<end>", answer].join("#")];
  },
};

/** An opening quote would swallow the following lines, so that cell is quoted as in CSV. */
const tabCell = (text: string) => (text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : escapeCell(text));

const valuesOf = ({ entities, relations, question, answers }: Row) =>
  JSON.stringify([entities.map(({ label }) => label), relations, question, answers]);

const linesOf = (format: BenchmarkFormat, rows: Row[]) =>
  rows.map((row) => format.cellsOf(row).map(tabCell).join("\t"));

async function readsBack(format: BenchmarkFormat, rows: Row[]): Promise<boolean> {
  const bytes = new TextEncoder().encode(`${linesOf(format, rows).join("\n")}\n`);
  try {
    const read = await openData([{ name: "pairs.txt", bytes }]);
    return read.rows.length === rows.length && read.rows.every((row, i) => valuesOf(row) === valuesOf(rows[i]));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const rowsOfAll = (format: BenchmarkFormat, pairs: Pair[], shape: Shape) =>
  pairs.flatMap((pair) =>
    [pair.question, ...pair.alternatives].flatMap((question) => format.rowsOf(pair, question, shape)),
  );

/** Reads the lines back with the real reader, and narrows any change down to the pairs that cause it. */
async function writeWhatReadsBack(format: BenchmarkFormat, pairs: Pair[], shape: Shape): Promise<Written> {
  const rows = rowsOfAll(format, pairs, shape);
  if (pairs.length === 0 || (await readsBack(format, [...format.opening, ...rows]))) {
    return { lines: linesOf(format, rows), leftOut: [] };
  }
  if (pairs.length === 1) return { lines: [], leftOut: pairs };
  const middle = pairs.length >> 1;
  const first = await writeWhatReadsBack(format, pairs.slice(0, middle), shape);
  const second = await writeWhatReadsBack(format, pairs.slice(middle), shape);
  return { lines: first.lines.concat(second.lines), leftOut: first.leftOut.concat(second.leftOut) };
}

export const pathQuestionWriter = (shape: Shape): PairWriter => ({
  write: (pairs) => writeWhatReadsBack(PATH_QUESTION, pairs, shape),
});

/**
 * A file gets a header if it would not read back without one: its first lines may look like headings or like another
 * order, and underscores read as spaces where no name has a space.
 */
export function simpleQuestionsWriter(shape: Shape): PairWriter {
  let isStarted = false;
  async function needsHeader(pairs: Pair[]): Promise<boolean> {
    const rows = rowsOfAll(SIMPLE_QUESTIONS, pairs, shape);
    const hasSpacedName = rows.some(({ entities }) => entities.some(({ label }) => label.includes(" ")));
    return (shape.underscores && !hasSpacedName) || !(await readsBack(SIMPLE_QUESTIONS, rows));
  }
  return {
    async write(pairs) {
      const written = await writeWhatReadsBack(SIMPLE_QUESTIONS, pairs, shape);
      if (isStarted || written.lines.length === 0) return written;
      isStarted = true;
      const kept = pairs.filter((pair) => !written.leftOut.includes(pair));
      if (await needsHeader(kept)) written.lines.unshift("subject\trelation\tobject\tquestion");
      return written;
    },
  };
}
