import { quoted } from "../../data/checkRow.ts";
import type { InputFile } from "../../data/dataset.ts";
import { fileText } from "../../data/fileText.ts";
import { unpack } from "../../data/packed/unpack.ts";
import { splitLines } from "../../data/readers/reading.ts";
import { candidateHeaders, records, type TableRecord } from "../../data/readers/records.ts";
import { unescapeCell } from "../../data/spreadsheetCells.ts";
import { InputError } from "../../errors.ts";
import { CRITERIA, type Criterion } from "./criteria.ts";
import { ITEM, type SheetKey } from "./sheet.ts";

const MOST_BYTES = 10_000_000;
const RATING = /^[1-5](?:[.,]0+)?$/;

/** One rater's filled sheet. */
export interface Ratings {
  file: string;
  sheet: string;
  /** By criterion, then by item. A cell that was left blank is absent. */
  values: Partial<Record<Criterion, Record<string, number>>>;
}

export function checkSheetSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new InputError(`${name} is over ${MOST_BYTES / 1e6} MB, so it is no rating sheet.`);
}

const firstWord = (heading: string): string => /\p{L}+/u.exec(heading.toLowerCase())?.[0] ?? "";

interface Table {
  /** The first word of each heading. */
  headings: string[];
  lines: (TableRecord & { item: string })[];
  sheet: string;
}

/** Undefined if no header has an item column. */
function readTable(file: InputFile): Table | undefined {
  const text = splitLines(fileText(file));
  const found = candidateHeaders(text).find(({ header }) => header.cells.some((cell) => /^item$/i.test(cell)));
  if (!found) return undefined;
  const headings = found.header.cells.map(firstWord);
  const lines: Table["lines"] = [];
  let sheet: string | undefined;
  for (const record of records(text, found.delimiter)) {
    const item = record.cells[headings.indexOf("item")]?.toLowerCase() ?? "";
    const own = ITEM.exec(item)?.[1];
    const where = `${file.name}, line ${record.line}`;
    // Lines without an item hold a title, a note or the rater's own totals.
    if (!own && !/^q[0-9a-f]{4}/.test(item)) continue;
    if (!own) throw new InputError(`${where}: ${quoted(item)} is no item of a sheet. Leave that column as it was.`);
    if (record.problem) throw new InputError(`${where}: ${record.problem}.`);
    if ((sheet ??= own) !== own) throw new InputError(`${where} is from another sheet. Keep one sheet in a file.`);
    lines.push({ ...record, item });
  }
  return sheet === undefined ? undefined : { headings, lines, sheet };
}

function ratingsOf(file: string, { headings, lines, sheet }: Table): Ratings {
  const values: Ratings["values"] = {};
  for (const criterion of Object.keys(CRITERIA) as Criterion[]) {
    const column = headings.indexOf(criterion);
    if (column !== headings.lastIndexOf(criterion)) {
      throw new InputError(`${file} has two columns for ${criterion}. Give each rater a file of their own.`);
    }
    for (const { line, item, cells } of lines) {
      const cell = cells[column];
      if (!cell) continue;
      const where = `${file}, line ${line}`;
      if (!RATING.test(cell)) {
        throw new InputError(`${where}: ${criterion} is ${quoted(cell)}. Give a whole number from 1 to 5, or nothing.`);
      }
      const byItem = (values[criterion] ??= {});
      if (item in byItem) throw new InputError(`${where} rates ${item} again. Give each rater a file of their own.`);
      byItem[item] = parseInt(cell);
    }
  }
  if (Object.keys(values).length > 0) return { file, sheet, values };
  throw new InputError(
    `${file} has no rating yet. Fill its columns with numbers from 1 to 5, and keep their headings.`,
  );
}

function keyOf(file: string, { headings, lines, sheet }: Table): SheetKey {
  const items = lines.map(({ line, item, cells }): [string, string] => {
    const system = cells[headings.indexOf("system")];
    if (system) return [item, unescapeCell(system)];
    throw new InputError(`${file}, line ${line} names no system. Use the key as it was saved.`);
  });
  return { sheet, items };
}

/** Reads filled sheets and keys: text tables, workbooks, or archives of them. */
export async function readSheets(files: InputFile[]): Promise<{ ratings: Ratings[]; keys: SheetKey[] }> {
  const [ratings, keys]: [Ratings[], SheetKey[]] = [[], []];
  for (const given of files) {
    const before = ratings.length + keys.length;
    for (const file of await unpack(given)) {
      checkSheetSize(file.name, file.bytes.length);
      const table = readTable(file);
      if (!table) continue;
      const isKey = table.headings.includes("system") && !table.headings.some((name) => Object.hasOwn(CRITERIA, name));
      if (isKey) keys.push(keyOf(file.name, table));
      else ratings.push(ratingsOf(file.name, table));
    }
    if (ratings.length + keys.length === before) {
      throw new InputError(`${given.name} is no rating sheet: it has no “item” column with a sheet’s items.`);
    }
  }
  return { ratings, keys };
}
