import type { Row } from "../../data/row.ts";
import { printed } from "../../models/printed.ts";
import { shuffled, streamKey } from "../../random.ts";
import { collapsed } from "./judge.ts";

const SAMPLED_ROWS = 50;

export interface SampledRow {
  row: Row;
  /** By system. */
  questions: Record<string, string>;
}

/** Some rows for people to rate. All questions are printed alike, so that case and spacing give no system away. */
export function sampleRows(rows: Row[], systems: [name: string, questions: string[]][]): SampledRow[] {
  return shuffled([...rows.entries()], streamKey("rating"))
    .slice(0, SAMPLED_ROWS)
    .map(([i, row]) => ({
      row,
      questions: Object.fromEntries(systems.map(([name, all]) => [name, printed(collapsed(all[i], row), row, {})])),
    }));
}
