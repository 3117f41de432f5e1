import Papa from "papaparse";
import { escapeCell } from "../data/spreadsheetCells.ts";

export type Cell = string | number | undefined;

/** Lines of CSV in which no cell runs as a formula, and which the readers take back as they were. */
export const toCsv = (rows: Cell[][]): string =>
  Papa.unparse(
    rows.map((row) => row.map((cell) => (typeof cell === "string" ? escapeCell(cell) : cell))),
    {
      // Where the list separator is a semicolon, a spreadsheet would start a new cell, and perhaps a formula, after one.
      quotes: (cell) => String(cell).includes(";"),
    },
  );
