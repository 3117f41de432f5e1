/** The first rows of a table, from which a user chooses its columns. */
import type { TablePreview } from "../dataset.ts";
import { SAMPLE_LINES } from "./reading.ts";
import { DELIMITERS, firstRecords, type Delimiter } from "./records.ts";

const [ROWS, COLUMNS, CHARACTERS] = [4, 60, 200];

export function previewOf(rows: string[][]): TablePreview {
  return { rows: rows.slice(0, ROWS).map((cells) => cells.slice(0, COLUMNS).map((cell) => cell.slice(0, CHARACTERS))) };
}

export function previewAt(lines: string[], delimiter: Delimiter, line: number): TablePreview {
  const rows = firstRecords(lines.slice(line - 1, line + SAMPLE_LINES), delimiter, ROWS).map(({ cells }) => cells);
  return { ...previewOf(rows), start: { line, delimiter } };
}

/** Undefined unless some delimiter splits most of the first lines. */
export function guessPreview(lines: string[]): TablePreview | undefined {
  for (const width of [3, 2]) {
    for (const delimiter of DELIMITERS) {
      const sample = firstRecords(lines, delimiter, SAMPLE_LINES);
      const split = sample.filter(({ cells }) => cells.length >= width);
      if (2 * split.length > sample.length) return previewAt(lines, delimiter, split[0].line);
    }
  }
}
