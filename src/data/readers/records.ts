import Papa from "papaparse";
import { LIMITS, TOO_LONG } from "../limits.ts";
import { isBlank } from "./reading.ts";

/** In order of preference: the earlier ones are less likely to occur inside a name. */
export const DELIMITERS = ["\t", "|", ";", ","] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** A header may stand below a title and notes of up to this many lines. */
const HEADER_SEARCH = 20;

/** How far a quoted cell may run, so that one stray quote cannot swallow the rows after it. */
const LINES_IN_A_RECORD = 20;

/** A line far beyond any row is refused before it is split, which could take much memory. */
const LONGEST_RECORD = 500 * LIMITS.characters;

export interface TableRecord {
  line: number;
  text: string;
  /** Trimmed, without the empty cells at the end. */
  cells: string[];
  problem?: string;
}

// Papa.parse sets up a parser at each call, which takes longer than parsing one record.
const parsers = Object.fromEntries(DELIMITERS.map((delimiter) => [delimiter, new Papa.Parser({ delimiter })]));

/** The cells of text with CSV quoting, or undefined if its quotes are not that. */
function quotedCells(text: string, delimiter: Delimiter): string[] | undefined {
  const { data, errors }: Papa.ParseResult<string[]> = parsers[delimiter].parse(text.trimEnd(), 0, false);
  if (errors.length > 0 || data.length !== 1) return undefined;
  // People type a space before a quoted cell, which CSV does not allow.
  const tight = data[0].some((cell) => /^ +"/.test(cell)) && text.replace(/(^|[\t|;,]) +"/g, '$1"');
  return tight && tight !== text ? quotedCells(tight, delimiter) : data[0];
}

function trimmed(cells: string[]): string[] {
  for (let i = 0; i < cells.length; i++) cells[i] = cells[i].trim();
  while (cells.length > 0 && cells[cells.length - 1] === "") cells.pop();
  return cells;
}

/** Quicker than `split`, which leaves compiled code at each call. */
function plainCells(line: string, delimiter: Delimiter): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let end; (end = line.indexOf(delimiter, start)) >= 0; start = end + 1) cells.push(line.slice(start, end));
  cells.push(line.slice(start));
  return cells;
}

/** One line's cells. Quotes that are not CSV quoting, as in `"Weird Al" Yankovic`, are text. */
export function splitCells(line: string, delimiter: Delimiter): string[] {
  return trimmed((line.includes('"') && quotedCells(line, delimiter)) || plainCells(line, delimiter));
}

const hasOpenQuote = (text: string) => text.split('"').length % 2 === 0;

/** The record that starts at `lines[start]`, and how many lines it takes. */
function recordAt(lines: string[], start: number, delimiter: Delimiter): [TableRecord, number] {
  const text = lines[start];
  if (text.length > LONGEST_RECORD) return [{ line: start + 1, text: "", cells: ["…"], problem: TOO_LONG }, 1];
  const record: TableRecord = { line: start + 1, text, cells: splitCells(text, delimiter) };
  if (!text.includes('"') || !hasOpenQuote(text) || quotedCells(text, delimiter)) return [record, 1];

  const following = lines.slice(start + 1, start + LINES_IN_A_RECORD);
  const length = following.findIndex(hasOpenQuote) + 2;
  const joined = lines.slice(start, start + length).join("\n");
  const cells = quotedCells(joined, delimiter);
  if (cells) return [{ line: record.line, text: joined, cells: trimmed(cells) }, length];
  // Files with tabs or bars are often written with no quoting at all.
  if (delimiter === "," || delimiter === ";") record.problem = "a quote is opened and not closed";
  return [record, 1];
}

/** The records that are not empty. */
export function* records(lines: string[], delimiter: Delimiter): Generator<TableRecord> {
  for (let at = 0; at < lines.length;) {
    if (isBlank(lines[at])) {
      at++;
      continue;
    }
    const [record, length] = recordAt(lines, at, delimiter);
    if (record.cells.length > 0) yield record;
    at += length;
  }
}

/** The lines that may be a header, in order, each split by each delimiter. */
export function candidateHeaders(lines: string[]): { delimiter: Delimiter; header: TableRecord }[] {
  return DELIMITERS.flatMap((delimiter) =>
    firstRecords(lines, delimiter, HEADER_SEARCH).map((header) => ({ delimiter, header })),
  )
    .filter(({ header }) => header.cells.length > 1)
    .sort((a, b) => a.header.line - b.header.line || b.header.cells.length - a.header.cells.length);
}

export function firstRecords(lines: string[], delimiter: Delimiter, count: number): TableRecord[] {
  const first: TableRecord[] = [];
  for (const record of records(lines, delimiter)) if (first.push(record) === count) break;
  return first;
}
