import { zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import { checkRowCount } from "../limits.ts";
import type { CheckRoom } from "./unpack.ts";

const MOST_CELLS = 30_000_000;
const ROW_OR_FILLED_CELL = /<(?:\w+:)?(?:row|c)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;

/** The library fills a sheet's whole rectangle, so one stray cell far out could take all memory. */
function checkExtent(name: string, parts: InputFile[]): void {
  let [allRows, allCells] = [0, 0];
  for (const { bytes } of parts) {
    let [rows, columns] = [0, 0];
    for (const [, letters, row, isEmpty] of new TextDecoder().decode(bytes).matchAll(ROW_OR_FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      if (!isEmpty)
        columns = Math.max(
          columns,
          [...letters].reduce((n, c) => 26 * n + c.charCodeAt(0) - 64, 0),
        );
    }
    checkRowCount((allRows += rows));
    allCells += rows * columns;
  }
  if (allCells <= MOST_CELLS) return;
  throw new InputError(
    `${name} spans more than the limit of ${MOST_CELLS / 1e6} million cells. Delete stray cells, or save it as “CSV UTF-8”.`,
  );
}

function isoDate(date: Date): string {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().replace(".000Z", "");
  // A time of day is stored as a time on day zero.
  return text.startsWith("1899-12-3") ? text.slice(11) : text.replace("T00:00:00", "");
}

function cellText(value: unknown): string {
  if (value instanceof Date) return isoDate(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A spreadsheet shows 15 digits, and stores the noise beyond them.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  // One line a row keeps the sheet's row numbers.
  return String(value ?? "").replace(/[\t\r\n]+/g, " ");
}

/** Each sheet that is not empty as tab-separated text, so that it is read like any other table. */
export async function sheetsAsText(file: InputFile, parts: InputFile[], checkRoom: CheckRoom): Promise<InputFile[]> {
  checkExtent(file.name, parts);
  // Packed again without compression, the library sees only what has been measured.
  const packed = zipSync(Object.fromEntries(parts.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  const sheets = (await readWorkbook(packed.buffer as ArrayBuffer)).filter(({ data }) => data.length > 0);
  if (sheets.length === 0) throw new InputError(`${file.name} is empty.`);

  // Many cells can share one long text, so a small workbook can spell out to any size.
  let size = 0;
  for (const { data } of sheets) for (const row of data) for (const cell of row) size += String(cell ?? "").length;
  checkRoom(size);

  return sheets.map(({ sheet, data }) => {
    const rows = data.map((row) => row.map(cellText));
    const bytes = new TextEncoder().encode(Papa.unparse(rows, { delimiter: "\t", newline: "\n" }));
    return sheets.length === 1 ? { ...file, bytes } : { name: `${file.name} (${sheet})`, bytes, required: false };
  });
}
