import { expect, test } from "vitest";
import { Batches } from "./batches.ts";

const named = (name, count) => Array.from({ length: count }, (_, i) => `${name} ${i}`);

test.each([1, 2, 7, 13, 50, 200, 2000])("%i new rows have a fair share of each batch beside rehearsal", (count) => {
  const train = named("new", count);
  const batches = new Batches(train, named("old", 500), 64, 1);
  const epoch = Array.from({ length: batches.perEpoch }, (_, step) => batches.at(step));
  const newRows = epoch.map((batch) => batch.filter((row) => row.startsWith("new")));
  expect(epoch.length).toBeGreaterThanOrEqual(4);
  expect(new Set(epoch.map(({ length }) => length))).toEqual(new Set([64]));
  expect(Math.min(...newRows.map(({ length }) => length))).toBeGreaterThanOrEqual(10);
  expect(Math.max(...newRows.map(({ length }) => length))).toBeLessThanOrEqual(48);
  expect(new Set(newRows.flat())).toEqual(new Set(train));
});

test.each([3, 130])("without rehearsal, an epoch holds each of %i rows once", (count) => {
  const train = named("new", count);
  const batches = new Batches(train, [], 64, 1);
  const epoch = Array.from({ length: batches.perEpoch }, (_, step) => batches.at(step));
  expect(epoch.flat().sort()).toEqual(train.toSorted());
});
