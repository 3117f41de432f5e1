import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { matchTrees } from "./attribution.ts";
import { vocabularyOf } from "./testing/vocabulary.ts";

const cases = JSON.parse(readFileSync(`${process.env.KTG_DATA}/scoring/kernel.json`, "utf8"));
const near = (value) => expect.toSatisfy((got) => Math.abs(got - value) <= 1e-9);

test.each(cases)("equals the reference values: $name", ({ a, b, weights, vectors, mu, lambda, ...want }) => {
  const got = matchTrees(a, b, vocabularyOf(weights, vectors), { mu, lambda });
  expect([got.raw, got.selfA, got.selfB, got.dpts]).toEqual(
    [want.raw, want.selfA, want.selfB, want.normalised].map(near),
  );
  const undivided = got.tokenPairs.map((row) => row.map((share) => share * Math.sqrt(got.selfA * got.selfB)));
  expect(undivided).toEqual(want.tokenPairs.map((row) => row.map(near)));
});
