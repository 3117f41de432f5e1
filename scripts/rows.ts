import { readFileSync } from "node:fs";
import { openData, type Row } from "../src/lab/data.ts";

export async function rowsOf(path: string): Promise<Row[]> {
  return (await openData([{ name: path, bytes: readFileSync(path) }])).rows;
}
