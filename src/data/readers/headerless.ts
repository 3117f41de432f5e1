import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { words } from "../../text/words.ts";
import type { RowOrReason } from "../checkRow.ts";
import { unescapeCell } from "../spreadsheetCells.ts";
import { CORE_FIELDS, listHeadings, NAME_THE_COLUMNS } from "./columns.ts";
import { mayBeHeader } from "./doubtfulHeader.ts";
import { checkOrder } from "./doubtfulOrder.ts";
import { guessPreview } from "./preview.ts";
import { SAMPLE_LINES, Unreadable, type Reading } from "./reading.ts";
import { DELIMITERS, firstRecords, records, type Delimiter, type TableRecord } from "./records.ts";
import { insideBrackets, readTypedLine, splitProblem } from "./typed.ts";
import { unwrapped, withoutListMarks } from "./typedLists.ts";

const COMMENT = /^\s*(#|\/\/)(\s|$)/;
const TYPED_SEPARATORS = /^[^"]*? (\||-?->|→) [^"]* \1 /;
const NUMBER_OR_DATE = /^[\d.,:/eET%+-]*$/;

const readsAsQuestion = (text: string) =>
  text.endsWith("?") || INTERROGATIVES.includes(words(text)[0]) || /^name (a|an|the) /i.test(text);

function mostCommon(values: number[]): number | undefined {
  const count = (value: number) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || a - b)[0];
}

/** A line that was typed in a form of its own, and not written as a row of the file's table. */
function isTyped({ text, cells }: TableRecord, delimiter: Delimiter): boolean {
  if (cells.length < 3 || insideBrackets(text) !== undefined) return true;
  if (delimiter === "|") return cells.length > 4;
  return delimiter !== "\t" && text.length < 10_000 && TYPED_SEPARATORS.test(text);
}

/** The delimiter that splits the most lines in three or more, with those lines. */
function sampleTable(lines: string[]): { delimiter: Delimiter; sample: TableRecord[] } {
  return DELIMITERS.map((delimiter) => ({
    delimiter,
    sample: firstRecords(lines, delimiter, SAMPLE_LINES).filter(
      ({ text, cells }) => cells.length >= 3 && !COMMENT.test(text),
    ),
  })).reduce((best, next) => (next.sample.length > best.sample.length ? next : best));
}

/** The test files of link prediction mark false triples with -1. A sign that only goes with the relation is no verdict. */
function areVerdicts(rows: string[][]): boolean {
  const marked = rows.filter((cells) => cells.length > 3);
  const affirmed = new Set(marked.filter((cells) => cells[3] !== "-1").map((cells) => cells[1]));
  return (
    marked.every((cells) => /^[+-]?1$/.test(cells[3])) &&
    marked.some((cells) => cells[3] === "-1" && affirmed.has(cells[1]))
  );
}

/** Triples with no header: a table of three columns, perhaps with questions in a fourth, or typed lines. */
export function readHeaderless(given: string[]): Reading {
  const lines = withoutListMarks(given);
  const { delimiter, sample } = sampleTable(lines);
  const table = sample.filter((record) => !isTyped(record, delimiter)).map(({ cells }) => cells);
  const margin = table.length > 0 ? Math.min(...table.map((cells) => cells.findIndex(Boolean))) : 0;
  const fourth = table.flatMap((cells) => cells[margin + 3] ?? []);
  const hasQuestions = 2 * fourth.filter(readsAsQuestion).length > fourth.length;
  const usualWidth = (mostCommon(table.map((cells) => cells.length)) ?? 0) - margin;
  const width = Math.max(hasQuestions ? 4 : 3, usualWidth);

  // Further columns of weights or dates are passed over. Further columns of text could be any of the three.
  const wide = table.filter((cells) => cells.length === margin + usualWidth);
  const mayBeCutNumber = (cells: string[]) =>
    delimiter === "," && /^-?\d{1,3}(?:,\d{1,3})+$/.test(cells.slice(margin + 2).join());
  const unexplained = wide.every(mayBeCutNumber)
    ? wide.at(0)
    : wide.find((cells) => !cells.slice(margin + (hasQuestions ? 4 : 3)).every((cell) => NUMBER_OR_DATE.test(cell)));
  if (unexplained) {
    throw new Unreadable(
      `has ${usualWidth} columns and no header that names them: ${listHeadings(unexplained.slice(margin))}. ` +
        `${NAME_THE_COLUMNS} If a name holds a comma, write its line as subject | relation | object.`,
    );
  }

  const triples = table.map((cells) => cells.slice(margin)).filter((cells) => cells.length >= 3);
  if (triples.length > 0 && mayBeHeader(triples)) {
    const first = triples[0].slice(0, 3);
    throw new Unreadable(
      `starts with ${listHeadings(first)}, which may be headings or a fact. Choose the columns: by those headings ` +
        `(--columns "${first.join(",")}"), or by number if it is a fact (--columns 1,2,3).`,
    );
  }

  const preview = guessPreview(lines);
  checkOrder(triples, preview, { margin, hasQuestions });
  const hasVerdicts = areVerdicts(triples);

  const read = (record: TableRecord): RowOrReason => {
    if (record.problem) return record.problem;
    if (isTyped(record, delimiter)) return readTypedLine(record.text);
    const cells = unwrapped(record.cells.slice(margin)).map(unescapeCell);
    // With commas, a fourth cell that is no question may be the rest of a name.
    const doubtful =
      delimiter === "," && hasQuestions && usualWidth < 4 && cells.length === 4 && !readsAsQuestion(cells[3]);
    if (cells.length > width || doubtful) return splitProblem(record.text, cells.length);
    if (hasVerdicts && cells[3] === "-1") return "its fourth cell, -1, marks it as false";
    const [subject = "", relation = "", object = "", question] = cells;
    const entities = [{ label: subject }, { label: object }];
    return { entities, relations: [relation], question: hasQuestions ? question : undefined };
  };
  function* entries() {
    for (const record of records(lines, delimiter)) {
      if (!COMMENT.test(record.text)) yield { line: record.line, row: read(record) };
    }
  }

  if (table.length === 0) {
    // Lines of two cells are no triples, but the user can make them facts by choosing the columns.
    const pairs = sample.length === 0 ? preview : undefined;
    return { format: "typed triples", headerless: true, preview: pairs, entries: entries() };
  }
  const fields = hasQuestions ? [...CORE_FIELDS, "question"] : CORE_FIELDS;
  return {
    format: "table with no header",
    headerless: true,
    columns: Array.from({ length: margin + width }, (_, i) => ({
      heading: `column ${i + 1}`,
      field: fields[i - margin],
    })),
    preview,
    entries: entries(),
  };
}
