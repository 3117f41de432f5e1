import type { RowOrReason } from "../checkRow.ts";
import { unescapeCell } from "../spreadsheetCells.ts";
import { pathRow, SAMPLE_LINES, spaced, type Reading } from "./reading.ts";
import { DELIMITERS, firstRecords, records, type Delimiter, type TableRecord } from "./records.ts";

export const PATH_QUESTION = "PathQuestion lines";

/** The format has no escapes of its own, so a name's separators are written as in a URL: AC%2FDC. */
export const escapeSeparators = (text: string, separators: RegExp): string =>
  text
    .replace(/%(?=23|25|2F|5F)/g, "%25")
    .replace(separators, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

const unescaped = (text: string) => text.replace(/%(?:23|25|2F|5F)/g, decodeURIComponent);
const nameOf = (text: string) => unescaped(spaced(text));

const pathParts = (path: string) => path.split("#<end>")[0].split("#");

/** Question, answers and path. A spreadsheet may have turned the order round. */
function threeCells({ cells }: TableRecord): string[] {
  const three = cells.slice(0, 3);
  return three[0].includes("#") && three.length === 3 && !three[2].includes("#") ? three.reverse() : three;
}

/** A path whose answer is in the cell before it, or that has the end mark or a question. */
function isExample(record: TableRecord): boolean {
  const [question, answers, path = ""] = threeCells(record);
  const parts = pathParts(path);
  return parts.length >= 3 && (answers.includes(parts.at(-1)!) || path.includes("#<end>") || question.endsWith("?"));
}

/** The list in `answer(first/second/)`. An answer may hold brackets itself, so the path says where it ends. */
function listedAnswers(cell: string, answer: string): string[] | undefined {
  if (!cell.startsWith(`${answer}(`) || !cell.endsWith("/)")) return undefined;
  return cell
    .slice(answer.length + 1, -2)
    .split("/")
    .map(nameOf);
}

function readRecord(record: TableRecord): RowOrReason {
  if (record.problem) return record.problem;
  const [question, answers, path] = threeCells(record).map(unescapeCell);
  if (path === undefined) return "a question, its answers and its path are needed, with tabs between them";
  const parts = pathParts(path);
  if (parts.length < 3 || parts.length % 2 === 0) return "the path is not entity#relation#entity";
  const { entities, relations } = pathRow(parts);
  return {
    entities: entities.map(({ label }) => ({ label: nameOf(label), id: label })),
    relations: relations.map(unescaped),
    question: unescaped(question.replace(/_+/g, " ")),
    answers: listedAnswers(answers, parts[parts.length - 1]),
  };
}

function* entries(lines: string[], delimiter: Delimiter): Reading["entries"] {
  for (const record of records(lines, delimiter)) yield { line: record.line, row: readRecord(record) };
}

/** Undefined unless a good part of the first lines are PathQuestion's. */
export function readPathQuestion(lines: string[]): Reading | undefined {
  // In a table of ours, the bars in a list of answers and a name with # could pass for a path.
  if (/^question,answer,answers,subject,/.test(lines[0])) return undefined;
  const delimiter = DELIMITERS.find((delimiter) => {
    const sample = firstRecords(lines, delimiter, SAMPLE_LINES);
    return 4 * sample.filter(isExample).length > sample.length;
  });
  return delimiter && { format: PATH_QUESTION, entries: entries(lines, delimiter) };
}
