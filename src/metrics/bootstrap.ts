import { randomStream, streamKey } from "../random.ts";

const RESAMPLES = 400;

export type Interval = [low: number, high: number];

/** The sum of each column. */
export function columnSums(rows: number[][]): number[] {
  const sums = rows[0].map(() => 0);
  for (const row of rows) for (let i = 0; i < sums.length; i++) sums[i] += row[i];
  return sums;
}

/**
 * The column sums of each resample of the rows, drawn with replacement. Tables of equal length get the same draws, so
 * two systems' resamples can be compared in pairs.
 */
export function resampledSums(rows: number[][]): number[][] {
  const random = randomStream(streamKey("bootstrap"));
  return Array.from({ length: RESAMPLES }, () => columnSums(rows.map(() => rows[Math.floor(random() * rows.length)])));
}

/** The central 95% of a score's values over the resamples. */
export function centralInterval(scores: number[]): Interval {
  const sorted = Float64Array.from(scores).sort();
  const tail = Math.floor(0.025 * sorted.length);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}
