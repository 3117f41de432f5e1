import type { Weights } from "../engine/parameters.ts";

const SNAPSHOTS = 8;

/**
 * The steps after `done`, up to `last`, whose weights are averaged for a validation. The average cancels much of
 * the noise of the last updates. It reaches back a fifth of the run at most, since earlier weights are just worse.
 */
export function averagedSteps(done: number, last: number): number[] {
  const reach = Math.min(last - done, last / 5);
  const steps = Array.from(
    { length: SNAPSHOTS },
    (_, i) => last - Math.floor((reach * (SNAPSHOTS - 1 - i)) / SNAPSHOTS),
  );
  return [...new Set(steps)];
}

export class WeightAverage {
  weights: Weights;
  count: number;

  constructor(weights: Weights = {}, count = 0) {
    this.weights = weights;
    this.count = count;
  }

  /** The new average is written into the arrays that are given, so a checkpoint can hold the old one uncopied. */
  add(weights: Weights): void {
    const share = 1 / ++this.count;
    for (const [name, values] of Object.entries(weights)) {
      const mean = this.weights[name] ?? values;
      for (let i = 0; i < mean.length; i++) values[i] = mean[i] + share * (values[i] - mean[i]);
    }
    this.weights = weights;
  }
}
