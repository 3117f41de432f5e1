import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_CURVE_POINTS, NO_PROGRESS, rowsPerSecond, secondsLeft, withEvent } from "./progress.ts";

function progressAfter(steps) {
  let progress = NO_PROGRESS;
  for (let step = 1; step <= steps; step++) {
    const losses = { loss: 3 * step, wordLoss: step, typeLoss: 1 };
    progress = withEvent(progress, { kind: "step", step, epoch: step, rows: 8, seconds: step / 4, ...losses }, 0.5);
  }
  return progress;
}

test("a long run's curve stays short, in order, and on the line that its updates lie on", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), (steps) => {
      const { curve } = progressAfter(steps);
      expect(curve.length).toBeLessThanOrEqual(MOST_CURVE_POINTS);
      expect(curve.length).toBeGreaterThanOrEqual(Math.min(steps, MOST_CURVE_POINTS / 2));
      expect(curve.reduce((sum, { updates }) => sum + updates, 0)).toBe(steps);
      expect(curve.every((point, i) => i === 0 || point.epoch > curve[i - 1].epoch)).toBe(true);
      expect(curve.every((point) => Math.abs(point.loss - 3 * point.epoch) < 1e-6 && point.typeLoss === 1)).toBe(true);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("speed counts the updates alone, and time left counts everything", () => {
  const validation = { kind: "validation", step: 10, epoch: 1, loss: 1, bleu4: 0.5, length: 7, best: true };
  const progress = withEvent(progressAfter(10), validation, 2);
  expect([progress.seconds, rowsPerSecond(progress), secondsLeft(progress, 30)]).toEqual([7, 32, 14]);
});
