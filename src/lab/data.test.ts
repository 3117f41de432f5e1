import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goldWords, openData, parseTyped, splitData, SPLITS, summariseData } from "./data.ts";

test("the starter data is clean, names every subject, and is split by subject", async () => {
  const names = SPLITS.map((split) => `public/starter/${split}.jsonl`);
  const dataset = await openData(names.map((name) => ({ name, bytes: readFileSync(name) })));
  const summary = summariseData(dataset, splitData(dataset, { seed: 1 }));
  expect(summary).toMatchObject({ name: "starter", skippedCount: 0, withoutSubject: 0, overlap: { subjects: 0 } });
  expect(summary.hops.map(({ hops }) => hops)).toEqual([1, 2, 3]);
});

test("gold words show the subject as it was typed", () => {
  const [row] = parseTyped("Ada King | father | Byron");
  expect(goldWords(row)).toEqual([]);
  expect(goldWords({ ...row, question: "Who is ada king's father?" })).toEqual([
    { text: "who", type: "interrogative" },
    { text: "is", type: "ordinary" },
    { text: "Ada King", type: "entity" },
    { text: "'s", type: "ordinary" },
    { text: "father", type: "relation" },
  ]);
});
