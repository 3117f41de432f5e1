import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, STARTER, workspace } from "./testing/ktg.ts";

const { ktg, write } = workspace();
const GRAPH = join(STARTER, "graph.csv");
const TWINS = write("twins.txt", "Ann | born in | Oslo\nBo | born in | Oslo\nBo | profession | actor\nCy | pet | ?");

test("a triples file gives a question, with its answer on standard error", () => {
  const { status, stdout, stderr } = ktg(["centre", TWINS, "--entity", "ann"]);
  expect([status, stdout]).toEqual([0, "Who was born in Oslo?\n"]);
  expect(stderr).toContain("Ann, and 1 other answer: Bo");
});

test("JSON Lines say whether the answer is unique, and list the others", () => {
  const lines = (entity) => jsonLines(ktg(["centre", TWINS, "--entity", entity, "--format", "jsonl"]).stdout);
  expect(lines("Ann")).toEqual([
    { question: "Who was born in Oslo?", answer: "Ann", unique: false, otherAnswers: ["Bo"] },
  ]);
  expect(lines("Bo")).toMatchObject([{ answer: "Bo", unique: true, otherAnswers: [] }]);
});

test("-n gives different questions, the same ones for the same seed", () => {
  const ask = (seed) => ktg(["centre", GRAPH, "--entity", "Marie Curie", "-n", "5", "--seed", seed]).stdout;
  const questions = ask("1");
  expect(new Set(questions.trim().split("\n")).size).toBe(5);
  expect(ask("1")).toBe(questions);
  expect(ask("2")).not.toBe(questions);
});

test("says so when the facts give fewer questions than were asked for", () => {
  expect(ktg(["centre", TWINS, "--entity", "Ann", "-n", "3"]).stderr).toContain("only 1 question");
});

test("--more asks the same about other entities", () => {
  const lines = jsonLines(ktg(["centre", GRAPH, "--entity", "Dracula", "--more", "3", "--format", "jsonl"]).stdout);
  expect(lines.map(({ question }) => question)).toEqual(Array(4).fill(expect.stringMatching(/^Which novel/)));
  expect(new Set(lines.map(({ answer }) => answer)).size).toBe(4);
});

test.each([
  { file: GRAPH, entity: "Marie Cury", message: "The nearest names are “Marie Curie”" },
  { file: TWINS, entity: "Oslo", message: "mentions it: “Ann”, “Bo”" },
  { file: write("unknown.txt", "Cy | pet | ?"), entity: "Cy", message: "unknown object" },
  { file: write("leak.txt", "Oslo | airport | Oslo Airport"), entity: "Oslo", message: "give the answer away" },
])("$entity fails with “$message”", ({ file, entity, message }) => {
  const { status, stdout, stderr } = ktg(["centre", file, "--entity", entity]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
});

test("leaving out the entity is a wrong call", () => expect(ktg(["centre", TWINS]).status).toBe(2));
