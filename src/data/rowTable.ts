import type { Row } from "./row.ts";
import { joinList } from "./spreadsheetCells.ts";

type Column = [heading: string, cell: (row: Row) => string | undefined];

function entityColumns(role: string, position: number): Column[] {
  return (["label", "description", "domain", "id"] as const).map((field) => [
    field === "label" ? role : `${role}_${field}`,
    (row) => row.entities[position]?.[field],
  ]);
}

/** A header and the rows' cells, in the columns that some row fills. The table reader takes it back. */
export function rowsAsTable(rows: Row[]): (string | undefined)[][] {
  const columns = entityColumns("subject", 0);
  for (let hop = 0; rows.some(({ relations }) => hop < relations.length); hop++) {
    const number = hop === 0 ? "" : hop + 1;
    columns.push([`relation${number}`, (row) => row.relations[hop]], ...entityColumns(`object${number}`, hop + 1));
  }
  columns.push(["question", (row) => row.question], ["answers", (row) => row.answers && joinList(row.answers)]);
  const filled = columns.filter(([, cell]) => rows.some(cell));
  return [filled.map(([heading]) => heading), ...rows.map((row) => filled.map(([, cell]) => cell(row)))];
}
