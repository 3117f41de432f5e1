import { memoised } from "../memoised.ts";
import { checkRow } from "./checkRow.ts";
import type { DataFile, InputFile, SkippedRow } from "./dataset.ts";
import { fileText } from "./fileText.ts";
import { publicId } from "./ids.ts";
import { checkRowCount } from "./limits.ts";
import { withCapitalIds } from "./lowerCaseIds.ts";
import { nameRow, type Names } from "./names.ts";
import { chooseReading } from "./readers/chooseReading.ts";
import type { ColumnChoice } from "./readers/columns.ts";
import { spacedEntity, Unreadable, type Reading } from "./readers/reading.ts";
import { respeltIdProblem } from "./respeltIds.ts";
import type { Row } from "./row.ts";
import { UnusableFile } from "./unusableFile.ts";

export interface FileContents extends Omit<DataFile, "rows" | "split" | "questions"> {
  rows: Row[];
  skipped: SkippedRow[];
}

/** How a plain file is to be read. Throws InputError if it is in no known format. */
export async function readFile(file: InputFile, columns?: ColumnChoice): Promise<Reading> {
  try {
    return await chooseReading(fileText(file), file.name, columns);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new UnusableFile({ file: file.name, reason: `${file.name} ${error.message}`, preview: error.preview });
  }
}

/** A benchmark's graph has underscores in its labels, and no label with a space. */
function restoreSpaces(rows: Row[]): void {
  const anyLabelHas = (text: string) => rows.some((row) => row.entities.some(({ label }) => label.includes(text)));
  if (anyLabelHas(" ") || !anyLabelHas("_")) return;
  // A graph names each entity many times, and its rows can share one object.
  const entityOf = memoised((label: string) => spacedEntity({ label }));
  for (const { entities } of rows) {
    for (let i = 0; i < entities.length; i++) if (!entities[i].id) entities[i] = entityOf(entities[i].label);
  }
}

function checkUsable({ name, rows, skipped }: FileContents, { headerless, names, preview }: Reading): void {
  const ids = skipped.filter(({ reason }) => reason.includes("” is an id"));
  const first = ids.at(0) ?? skipped.at(0);
  const refuse = (what: string): never => {
    const reason = `${name} ${what}${first ? ` Line ${first.line}: ${first.reason}.` : ""}`;
    throw new UnusableFile({ file: name, reason, ...(ids.length > 0 ? { lacks: "names" } : { preview }) });
  };
  if (rows.length === 0 && !names?.size) refuse(first ? "has no usable row." : "has no rows.");
  // In prose, a few lines hold two commas by chance.
  const malformed = skipped.length - ids.length;
  if (headerless && malformed >= 5 && malformed > 2 * rows.length) {
    refuse("does not look like facts: most of its lines are not triples.");
  }
}

/** A file's checked rows, with the names that all the files give. Throws InputError if it has neither rows nor names. */
export function collectRows(name: string, reading: Reading, names: Names): FileContents {
  const { format, columns, preview, entries, linked } = reading;
  const contents: FileContents = { name, format, columns, preview, names: reading.names?.size, rows: [], skipped: [] };
  const mayHoldIds = (row: Row) =>
    linked || names.size > 0 || row.entities.some(({ label, id }) => id && (!label || publicId(label)));
  const named = (row: Row) => (mayHoldIds(row) ? nameRow(row, { names, linked }) : row);
  for (const { line, row: read } of entries) {
    const row = checkRow(typeof read === "string" ? read : named(withCapitalIds(read, names)));
    if (typeof row === "string") contents.skipped.push({ file: name, line, reason: row });
    else checkRowCount(contents.rows.push(row));
  }
  checkUsable(contents, reading);
  const respelt = !linked && respeltIdProblem(contents.rows, names);
  if (respelt) throw new UnusableFile({ file: name, reason: `${name} ${respelt}` });
  if (reading.headerless) restoreSpaces(contents.rows);
  return contents;
}
