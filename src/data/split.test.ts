import { expect, test } from "vitest";
import { answerIndex } from "./answers.ts";
import { openData } from "./openData.ts";
import { splitData } from "./split.ts";
import { summariseData } from "./summary.ts";
import { file, open } from "./testing/files.ts";

const questions = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, i) => `s${(from + i) % 20}\tr${i % 10}\to${from + i}\tWho is s${(from + i) % 20}?\n`,
  ).join("");
const sizes = ({ train, valid, test }) => [train.length, valid.length, test.length];

test("questions are split 70/10/20 by the seed, without repeats", async () => {
  const dataset = await open(questions(100) + questions(5));
  const splits = splitData(dataset, { seed: 1 });
  expect(sizes(splits)).toEqual([70, 10, 20]);
  expect(splitData(dataset, { seed: 1 })).toEqual(splits);
  expect(splitData(dataset, { seed: 2 })).not.toEqual(splits);
  expect(sizes(splitData(dataset, { seed: 1, shares: "train-valid" }))).toEqual([90, 10, 0]);
  expect(sizes(splitData(await open(questions(1)), { seed: 1 }))).toEqual([1, 0, 0]);
});

test.each([
  ["subject", "subjects"],
  ["relation", "relations"],
])("a split by %s shares none with the test rows", async (by, kind) => {
  const dataset = await open(questions(100));
  const summary = summariseData(dataset, splitData(dataset, { seed: 1, by }));
  expect(summary.splits).toEqual({ train: 70, valid: 10, test: 20 });
  expect(summary.overlap[kind]).toBe(0);
});

test("among several files of questions, a whole word in the name gives the split", async () => {
  const files = ["my_train.tsv", "dev.tsv", "fb_test.txt", "latest.csv"].map((name) => file(name, questions(10)));
  expect((await openData(files)).files.map(({ split }) => split)).toEqual(["train", "valid", "test", undefined]);
  expect((await openData(files, { splits: { "dev.tsv": undefined } })).files[1].split).toBeUndefined();
  expect((await openData([files[2], file("kb.txt", "a|r|b")])).files[0].split).toBeUndefined();
});

test("a copy of a test row in another file does not reach training", async () => {
  const dataset = await openData([file("all.tsv", questions(30)), file("test.tsv", questions(10))]);
  expect(sizes(splitData(dataset, { seed: 1, shares: "train" }))).toEqual([20, 0, 10]);
});

test("with no validation file, a tenth of the training file is set aside", async () => {
  const dataset = await openData([file("train.tsv", questions(50)), file("test.tsv", questions(10, 50))]);
  expect(sizes(splitData(dataset, { seed: 1 }))).toEqual([45, 5, 10]);
});

test("an unusable file is passed over in a folder, and is an error if it was picked", async () => {
  const inFolder = [
    file("quiz/a.tsv", questions(3)),
    file("quiz/notes.txt", "hello"),
    file("quiz/README.md", "a, b, c"),
  ];
  expect(await openData(inFolder)).toMatchObject({ rows: { length: 3 }, passedOver: [{ file: "quiz/notes.txt" }] });
  await expect(openData([file("a.tsv", questions(3)), file("notes.txt", "hello")])).rejects.toThrow(/^notes.txt/);
});

test("the summary counts what was read", async () => {
  const dataset = await open(
    "s,p,o,question,subject_domain\nAda,job,?,What is Ada?,human\nBo,job,cook,What is he?,\nCy,age,3,,\nbad",
  );
  expect(summariseData(dataset, splitData(dataset, { seed: 1 }))).toMatchObject({
    rows: 3,
    questions: 2,
    skippedCount: 1,
    withoutSubject: 1,
    relations: [
      { text: "job", count: 2 },
      { text: "age", count: 1 },
    ],
    firstWords: [{ text: "what", count: 2 }],
    coverage: { subjectDomain: 1 / 3, answerKnown: 2 / 3 },
  });
});

test("a row's answers are all that the input gives to its subject and relations", async () => {
  const { rows } = await open("a|child|b\na|child|?\na|child|c\na|spouse|d");
  expect(rows.map(answerIndex(rows))).toEqual([["b", "c"], ["b", "c"], ["b", "c"], ["d"]]);
});
