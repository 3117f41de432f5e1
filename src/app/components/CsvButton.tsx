import type { Cell } from "../../lab/csv.ts";
import { ExportButton } from "./ExportButton.tsx";

/** Without this mark, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** Saves a table as CSV. `rows` is called on a click, and gives the header first. */
export function CsvButton({ name, rows }: { name: string; rows(): Cell[][] | Promise<Cell[][]> }) {
  async function makeFile() {
    const { toCsv } = await import("../../lab/csv.ts");
    return new Blob([BYTE_ORDER_MARK, toCsv(await rows()), "\r\n"], { type: "text/csv" });
  }
  return <ExportButton name={name} format="csv" makeFile={makeFile} />;
}
