import type { RowOrReason } from "../checkRow.ts";
import { publicId } from "../ids.ts";
import { checkOrder } from "./doubtfulOrder.ts";
import { guessPreview } from "./preview.ts";
import { pathRow, SAMPLE_LINES, type Reading } from "./reading.ts";
import { DELIMITERS, firstRecords, records, type Delimiter, type TableRecord } from "./records.ts";

export const SIMPLE_QUESTIONS = "SimpleQuestions lines";

const isExample = ({ cells }: TableRecord) => cells.length >= 4 && publicId(cells[0]) && /\p{L} /u.test(cells[3]);

function readRecord({ cells, problem }: TableRecord, delimiter: Delimiter): RowOrReason {
  if (problem) return problem;
  if (cells.length < 4) return "a subject, a relation, an object and a question are needed, with tabs between them";
  if (cells.length > 4 && delimiter !== "\t") return "it has more than four cells. Put quotes around the question";
  const { entities, relations } = pathRow(cells.slice(0, 3));
  // A cell that is no id is a literal, such as a year.
  const references = entities.map(({ label }) => (publicId(label) ? { label: "", id: label } : { label }));
  return { entities: references, relations, question: cells[3] };
}

function* entries(lines: string[], delimiter: Delimiter): Reading["entries"] {
  for (const record of records(lines, delimiter)) yield { line: record.line, row: readRecord(record, delimiter) };
}

/** Three columns of Freebase or Wikidata ids, and a question. Undefined unless most of the first lines are that. */
export function readSimpleQuestions(lines: string[]): Reading | undefined {
  const delimiter = DELIMITERS.find((delimiter) => {
    const sample = firstRecords(lines, delimiter, SAMPLE_LINES);
    return sample.length > 0 && 2 * sample.filter(isExample).length >= sample.length;
  });
  if (!delimiter) return undefined;
  const examples = firstRecords(lines, delimiter, SAMPLE_LINES).filter(isExample);
  checkOrder(
    examples.map(({ cells }) => cells),
    guessPreview(lines),
    { hasQuestions: true },
  );
  return { format: SIMPLE_QUESTIONS, entries: entries(lines, delimiter) };
}
