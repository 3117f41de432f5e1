import { EVENTS_PER_TOKEN } from "../engine/mixturePlan.ts";
import type { GoldRow } from "../models/gold.ts";
import type { System, Target } from "../models/system.ts";
import { END } from "../models/tokens.ts";

/** A row with its gold question, ready to be teacher-forced. */
export interface Example extends Target {
  gold: GoldRow;
  /** It stands for what the starting model knew. Such rows come last in a batch. */
  rehearsed?: boolean;
}

export function examplesOf(system: System, gold: GoldRow[]): Example[] {
  const sources = system.read(gold.map(({ row }) => row));
  return gold.map((row, i) => ({
    gold: row,
    source: sources[i],
    tokens: row.tokens.concat(END),
    types: row.types.concat("ordinary"),
  }));
}

/** L_cl and L_wl, summed over all tokens of a pass. */
export function summedLosses(logProbabilities: Float32Array): { word: number; type: number } {
  const sums = { word: 0, type: 0 };
  for (let at = 0; at < logProbabilities.length; at += EVENTS_PER_TOKEN) {
    sums.word -= logProbabilities[at];
    sums.type -= logProbabilities[at + 1];
  }
  return sums;
}

export function mean(values: number[]): number {
  return values.reduce((a, b) => a + b, 0) / values.length;
}
