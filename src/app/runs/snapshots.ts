import type { Row } from "../../data/row.ts";
import type { Generated } from "../../models/trace.ts";

/** What the model wrote for the pinned rows, and how, at one point of a run. */
export interface Snapshot {
  step: number;
  epoch: number;
  written: Generated[];
}

export const MOST_SNAPSHOTS = 60;
const PINNED_ROWS = 3;

/** Adds a snapshot. A model changes most at first, so thinning evens out the ratios of their steps. */
export function withSnapshot(earlier: Snapshot[], latest: Snapshot): Snapshot[] {
  const all = [...earlier.filter(({ step }) => step < latest.step), latest];
  if (all.length <= MOST_SNAPSHOTS) return all;
  const gapsWithout = all.slice(2).map(({ step }, index) => (step + 1) / (all[index].step + 1));
  return all.toSpliced(1 + gapsWithout.indexOf(Math.min(...gapsWithout)), 1);
}

/** A few rows from all over the list, with different relations where it has them. */
export function rowsToPin(rows: Row[]): Row[] {
  const kinds = [...new Map(rows.map((row) => [row.relations.join("\n"), row])).values()];
  const choice = kinds.length >= PINNED_ROWS ? kinds : rows;
  const count = Math.min(PINNED_ROWS, choice.length);
  // The first kinds to turn up are the common ones, which a model can learn.
  const span = Math.min(choice.length, 4 * count);
  return Array.from({ length: count }, (_, index) => choice[Math.floor((index * span) / count)]);
}
