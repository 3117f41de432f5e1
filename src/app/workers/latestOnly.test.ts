import { expect, test } from "vitest";
import { latestOnly } from "./latestOnly.ts";

test("runs the first call at once, then only the last of those made meanwhile", async () => {
  const ran = [];
  const run = latestOnly(async (value) => void ran.push(value));
  const calls = [1, 2, 3, 4].map((value) => run(value));
  expect(ran).toEqual([1]);
  await Promise.all(calls);
  await run(5);
  expect(ran).toEqual([1, 4, 5]);
});
