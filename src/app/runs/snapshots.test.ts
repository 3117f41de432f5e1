import { expect, test } from "vitest";
import { MOST_SNAPSHOTS, rowsToPin, withSnapshot } from "./snapshots.ts";

const stepsKept = (steps) =>
  steps.reduce((kept, step) => withSnapshot(kept, { step, epoch: 0, written: [] }), []).map(({ step }) => step);

test("a long run keeps its first and last snapshots, and no long stretch without one", () => {
  const steps = stepsKept(Array.from({ length: 5000 }, (_, step) => step));
  expect(steps).toHaveLength(MOST_SNAPSHOTS);
  expect([steps[0], steps[1], steps.at(-1)]).toEqual([0, 1, 4999]);
  expect(steps.slice(3).every((step, index) => step / steps[index + 2] <= 1.5)).toBe(true);
});

test("a run that goes back to a save drops the snapshots after it", () => {
  expect(stepsKept([0, 1, 5, 9, 5])).toEqual([0, 1, 5]);
});

test.each([
  { relations: [], pinned: [] },
  { relations: ["a", "a"], pinned: ["a", "a"] },
  { relations: ["a", "a", "a", "b", "a", "c"], pinned: ["a", "b", "c"] },
])("pins $pinned of $relations", ({ relations, pinned }) => {
  const rows = relations.map((relation) => ({ entities: [], relations: [relation] }));
  expect(rowsToPin(rows).map((row) => row.relations[0])).toEqual(pinned);
});
