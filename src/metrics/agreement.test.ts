import * as fc from "fast-check";
import { expect, test } from "vitest";
import { krippendorffAlpha } from "./agreement.ts";

test.each([
  {
    name: "full agreement",
    items: [
      [1, 1],
      [5, 5, 5],
    ],
    want: 1,
  },
  // Within items, the mean squared difference is 1/2. Between any two of 1, 2, 3 and 3, it is 22/12.
  {
    name: "one near miss",
    items: [
      [1, 2],
      [3, 3],
    ],
    want: 8 / 11,
  },
  { name: "an item with one rating, which counts for nothing", items: [[1, 2], [3, 3], [5], []], want: 8 / 11 },
  {
    name: "opposite raters",
    items: [
      [1, 5],
      [5, 1],
    ],
    want: -0.5,
  },
])("alpha of $name", ({ items, want }) => expect(krippendorffAlpha(items)).toBeCloseTo(want, 12));

test("alpha is undefined without pairs or without variation", () => {
  expect(krippendorffAlpha([[1], [5]])).toBeUndefined();
  expect(
    krippendorffAlpha([
      [3, 3],
      [3, 3],
    ]),
  ).toBeUndefined();
});

test("alpha is at most 1, and the same on a reversed scale", async () => {
  const ratings = fc.array(fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 4 }));
  const property = fc.property(ratings, (items) => {
    const alpha = krippendorffAlpha(items) ?? 0;
    expect(alpha).toBeLessThanOrEqual(1);
    expect(krippendorffAlpha(items.map((all) => all.map((value) => 6 - value))) ?? 0).toBeCloseTo(alpha, 9);
  });
  await fc.assert(property, { seed: 1 });
});
