import { quoted, type RowOrReason } from "../checkRow.ts";
import { unescapeCell } from "../spreadsheetCells.ts";
import type { TableChoice } from "../dataset.ts";
import {
  chosenColumns,
  CORE_FIELDS,
  describeColumns,
  listHeadings,
  matchHeadings,
  missingColumns,
  missingFields,
  pageColumns,
  withKnownColumns,
  type ColumnChoice,
  type Columns,
} from "./columns.ts";
import { previewAt } from "./preview.ts";
import { Unreadable, type Reading } from "./reading.ts";
import { candidateHeaders, firstRecords, records, type Delimiter, type TableRecord } from "./records.ts";
import { rowReader } from "./rowReader.ts";
import { unwrapped } from "./typedLists.ts";

const RELATION_WORD = /rela|link|edge|connect|interact|beziehung|^(?:action|kind|role)$/i;

interface Layout {
  delimiter: Delimiter;
  columns: Columns;
  headings: string[];
  /** Absent if the user chose columns by number in a table with no header. */
  header?: TableRecord;
  /** The line of the first row, if there is no header. */
  firstLine?: number;
}

/**
 * Of three columns, two known headings or a middle one headed "relation" say what the others are, if the order is the
 * usual one. The third of "source, target, weight" is no relation.
 */
function completeThree(columns: Columns, headings: string[]): Columns {
  const free = [0, 1, 2].filter((column) => ![...columns.values()].includes(column));
  const missing = missingFields(columns);
  const sure = missing.length === 1 || /^(relation(ship)?|predicate)(.?(type|name))?$/i.test(headings[1]);
  if (headings.length !== 3 || !sure || free.length !== missing.length) return columns;
  const all = new Map([...columns, ...missing.map((field, i) => [field, free[i]] as const)]);
  const isUsual = missing.every((field, i) => CORE_FIELDS[free[i]] === field);
  return isUsual || (missing.join() === "relation" && RELATION_WORD.test(headings[free[0]])) ? all : columns;
}

/** "Entity 1" is a name and not a heading if another line starts with "Entity 2". */
function isOneOfSeries({ cells: [first] }: TableRecord, others: { header: TableRecord }[]): boolean {
  const pattern = (cell: string) => cell.replace(/\d+/g, "0");
  return others.some(({ header: { cells } }) => cells[0] !== first && pattern(cells[0]) === pattern(first));
}

function findLayout(lines: string[]): Layout | undefined {
  const candidates = candidateHeaders(lines)
    .filter(({ header }, _, all) => !isOneOfSeries(header, all))
    .map(({ delimiter, header }) => ({
      delimiter,
      header,
      headings: header.cells,
      ...matchHeadings(header.cells),
    }));
  // Only the first line of three or more cells may be a header in part: further down, "Head, type, racket" is a fact.
  const first = candidates.find(({ headings }) => headings.length >= 3) ?? candidates.at(0);
  if (first) first.columns = completeThree(first.columns, first.headings);

  const layout = candidates.find(({ columns }) => missingFields(columns).length === 0);
  if (layout?.repeated)
    throw new Unreadable(`has two columns headed ${quoted(layout.repeated)}. Rename or remove one.`);
  if (layout || !first) return layout;

  const missing = missingFields(first.columns);
  if (missing.length > 1 && !first.columns.has("question")) return undefined;
  throw new Unreadable(missingColumns(first.columns, first.headings)!);
}

const numbered = (count: number) => Array.from({ length: count }, (_, column) => `column ${column + 1}`);

function pageLayout(lines: string[], choice: TableChoice): Layout {
  const { line, delimiter } = choice.preview.start!;
  const first = { ...firstRecords(lines.slice(line - 1, line + 50), delimiter, 1)[0], line };
  const headings = numbered(choice.fields.length).map((name, i) => (choice.hasHeader ? (first.cells[i] ?? "") : name));
  const columns = pageColumns(choice, headings);
  const problem = missingColumns(columns, headings);
  if (problem) throw new Unreadable(problem, choice.preview);
  if (!choice.hasHeader) return { delimiter, columns, headings, firstLine: line };
  return { delimiter, columns, headings: [...headings, ...first.cells.slice(headings.length)], header: first };
}

function chosenLayout(lines: string[], choice: string[]): Layout {
  const byNumber = choice.every((item) => /(^|=)\d+$/.test(item.trim()));
  const candidates = candidateHeaders(lines);
  for (const { delimiter, header } of candidates) {
    const chosen = chosenColumns(choice, header.cells);
    if (!chosen) continue;
    const known = matchHeadings(header.cells).columns;
    const isHeader = !byNumber || missingFields(known).length < 2;
    const columns = isHeader ? withKnownColumns(chosen, header.cells, known) : chosen;
    if (missingFields(columns).length > 0) continue;
    if (isHeader) return { delimiter, columns, headings: header.cells, header };
    return { delimiter, columns, headings: numbered(header.cells.length), firstLine: header.line };
  }
  throw new Unreadable(
    `has the columns ${listHeadings(candidates.at(0)?.header.cells ?? [])}, which do not fit ${quoted(choice.join(","))}. ` +
      `Give the headings or numbers of the ${CORE_FIELDS.join(", ")} and, if there is one, the question.`,
  );
}

const isSameWord = (a: string, b = "") => a.length === b.length && a.toLowerCase() === b.toLowerCase();

function* entries(lines: string[], { delimiter, columns, headings, header }: Layout): Reading["entries"] {
  const toRow = rowReader(columns, headings);
  // A delimiter that ends the header opens a column with no heading.
  const width = header
    ? Math.max(headings.length, header.text.includes('"') ? 0 : header.text.split(delimiter).length)
    : Infinity;
  const isWrapped = unwrapped(headings) !== headings;
  const read = ({ line, cells, problem }: TableRecord): RowOrReason => {
    if (header && line < header.line) return "it stands above the header";
    if (header && headings.every((heading, column) => isSameWord(heading, cells[column])))
      return "it repeats the header";
    if (problem) return problem;
    if (cells.length <= width) return toRow((isWrapped ? unwrapped(cells) : cells).map(unescapeCell));
    return `it has ${cells.length} cells and the header has ${width}. Put quotes around a cell that holds the delimiter`;
  };
  for (const record of records(lines, delimiter)) {
    const isTitle = header && record.line < header.line && record.cells.filter(Boolean).length < 3;
    if (record.line !== header?.line && !isTitle) yield { line: record.line, row: read(record) };
  }
}

/** Reads a table with a header, or with the columns that the user chose. Undefined if it is neither. */
export function readTable(lines: string[], choice?: ColumnChoice): Reading | undefined {
  const layout = !choice
    ? findLayout(lines)
    : Array.isArray(choice)
      ? chosenLayout(lines, choice)
      : pageLayout(lines, choice);
  return (
    layout && {
      format: layout.header ? "table" : "table with no header",
      headerless: !layout.header,
      columns: describeColumns(layout.columns, layout.headings),
      preview: previewAt(lines, layout.delimiter, layout.header?.line ?? layout.firstLine!),
      entries: entries(lines, layout),
    }
  );
}
