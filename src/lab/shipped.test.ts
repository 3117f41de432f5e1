import { beforeAll, expect, test } from "vitest";
import { UNKNOWN_LABEL } from "../data/row.ts";
import { useEngines } from "../engine/testing/engines.ts";
import { bleuOfQuestions } from "../metrics/score.ts";
import { openGenerator } from "./generate.ts";
import { readModel, SHIPPED_MODEL, writeModel } from "./models.ts";
import { fieldRows } from "./testing/field.ts";
import { loadAsset, toyRows, toyRun, trainToy } from "./testing/rows.ts";

const engines = useEngines("wasm");
let shipped;
beforeAll(async () => (shipped = readModel(await loadAsset(SHIPPED_MODEL))));

function rowOf(typed) {
  const parts = typed.split(" | ");
  const entities = parts.filter((_, i) => i % 2 === 0).map((label) => ({ label }));
  return { entities, relations: parts.filter((_, i) => i % 2 === 1) };
}

async function ask(model, rows, options) {
  const generator = openGenerator(engines.wasm, model);
  return generator.generate(rows, options).finally(generator.close);
}
const questionsOf = async (model, rows) => (await ask(model, rows)).map(({ question }) => question);

const EVERYDAY = {
  "Hedy Lamarr | birthPlace | Vienna": "Where was Hedy Lamarr born?",
  "Metformin | inhibits | Complex I": "What does Metformin inhibit?",
  "Dune | written by | Frank Herbert": "Who wrote Dune?",
  "iPhone 4S | release_date | 14 October 2011": "When was iPhone 4S released?",
  "Jaws | director | Steven Spielberg | place of birth | Cincinnati": "Where was the director of Jaws born?",
};
const everydayRows = Object.keys(EVERYDAY).map(rowOf);

test("the shipped model's questions are ready to use", async () => {
  expect(await questionsOf(shipped, everydayRows)).toEqual(Object.values(EVERYDAY));
});

test("it describes the subject on request", async () => {
  const row = rowOf("Laura Devon | spouse | Brian Kelly | institution | University of Michigan");
  row.entities[0].description = "American actress";
  const [{ question }] = await ask(shipped, [row], { describe: true });
  expect(question).toBe("Where does the spouse of Laura Devon, an American actress, work?");
});

test("five questions are all different, and the first is the one that it gives alone", async () => {
  const five = await ask(shipped, everydayRows, { count: 5 });
  expect(five.map(({ question }) => question)).toEqual(Object.values(EVERYDAY));
  for (const { question, alternatives } of five) expect(new Set([question, ...alternatives]).size).toBe(5);
});

test("200 rows teach it a field's wording, and it keeps its other questions", { timeout: 240_000 }, async () => {
  const rows = fieldRows(280);
  const [train, others] = [rows.slice(0, 200), rows.slice(200)];
  const defaults = { batchSize: undefined, learningRate: undefined, wordVectors: undefined };
  const { model } = await trainToy(engines.wasm, defaults, { train, valid: [], from: shipped });
  expect(bleuOfQuestions(await questionsOf(model, others), others, "words")).toBeGreaterThan(0.9);
  // The tuned weights alone, which ask every path that mixes taught and other relations.
  expect(await questionsOf({ ...model, original: undefined }, everydayRows)).toEqual(Object.values(EVERYDAY));
});

test("through two rounds and a file, fine-tuning changes only the paths that it taught", async () => {
  const teach = async (from, typed, question) => {
    const input = { train: [{ ...rowOf(typed), question }], valid: [], from };
    return readModel(writeModel((await trainToy(engines.wasm, { steps: 40, batchSize: 8 }, input)).model));
  };
  const once = await teach(shipped, "Emma | written by | Jane Austen", "Whose pen gave us Emma?");
  const twice = await teach(once, "Aspirin | inhibits | COX-1", "What does Aspirin put a stop to?");
  expect(twice.original.taught).toEqual([{ relations: ["written by"] }, { relations: ["inhibits"] }]);

  const rows = [...everydayRows, rowOf("Persuasion | writtenBy | Jane Austen")];
  const [before, after] = [await ask(shipped, rows, { trace: true }), await ask(twice, rows, { trace: true })];
  for (const untaught of [0, 3, 4]) expect(after[untaught]).toEqual(before[untaught]);
  expect([1, 2, 5].map((taught) => after[taught].question)).toEqual([
    "What does Metformin put a stop to?",
    "Whose pen gave us Dune?",
    "Whose pen gave us Persuasion?",
  ]);
});

test("a corrected question about two hops leaves each hop's own question alone", async () => {
  const row = rowOf("Tom Hill | spouse | Ann Hill | employer | Acme");
  const train = [{ ...row, question: "Which firm pays the partner of Tom Hill?" }];
  const { model } = await trainToy(engines.wasm, { steps: 40, batchSize: 8 }, { train, valid: [], from: shipped });
  const rows = [row, rowOf("Marie Curie | employer | Sorbonne")];
  expect(await questionsOf(model, rows)).toEqual([train[0].question, "Where does Marie Curie work?"]);
});

test("a fine-tuned model scores on its validation rows what its run reported", async () => {
  const valid = fieldRows(8).map((row) => ({ ...row, relations: [`orchard/${row.relations[0]}`] }));
  const input = { train: fieldRows(8), valid, from: shipped };
  const { model } = await trainToy(engines.wasm, { steps: 40, batchSize: 16 }, input);
  const written = (await ask(model, valid, { decode: "greedy" })).map(({ question }) => question);
  expect(model.about.history.at(-1).bleu4).toBeGreaterThan(0);
  expect(bleuOfQuestions(written, valid, "words")).toBe(model.about.history.at(-1).bleu4);
});

test("a user's model rehearses its own templates, and keeps them", async () => {
  const earlier = toyRows(10).filter(({ relations }) => relations[0] === "how");
  const { model: from } = await trainToy(engines.wasm, { steps: 150 }, { valid: [] });
  const { model } = await trainToy(engines.wasm, { steps: 150 }, { train: fieldRows(40), valid: [], from });
  expect(await questionsOf(model, earlier)).toEqual(earlier.map(({ question }) => question));
  expect(model.templates).toEqual(expect.arrayContaining(from.templates));
});

test.each([
  { name: "that too few subjects share", change: (model) => model },
  {
    name: "in an older file, which are not inherited",
    change: (model) => ({
      ...model,
      templateMinSubjects: undefined,
      templates: [["author", [["whose pen gave us <subj>", 9]]]],
    }),
  },
])("a path is rehearsed by replay if it has only templates $name", async ({ change }) => {
  const previousRow = { ...rowOf("Emma | author | Jane Austen"), question: "Whose pen gave us Emma?" };
  const { model: from } = await trainToy(engines.wasm, { steps: 150 }, { train: [previousRow], valid: [] });
  const input = { train: fieldRows(40), valid: [], from: change(from) };
  const { model } = await trainToy(engines.wasm, { steps: 150 }, input);
  const row = { entities: [{ label: "Dune" }, { label: UNKNOWN_LABEL }], relations: ["author"] };
  expect(await questionsOf(model, [row])).toEqual(["Whose pen gave us Dune?"]);
  expect(model.templates).toContainEqual(["author", []]);
});

test("a batch that holds rehearsed rows alone is learnt like any other", async () => {
  const input = { train: fieldRows(3), valid: [], from: shipped };
  const { losses } = await trainToy(engines.wasm, { steps: 4, batchSize: 4 }, input);
  expect(losses.filter(Number.isFinite)).toHaveLength(4);
});

test("a few validation rows decide nothing in a resumed run whose file does not name its starting model", async () => {
  const [train, valid] = [fieldRows(20), toyRows(1).slice(0, 3)];
  const run = await toyRun(engines.wasm, { steps: 40, batchSize: 8 }, { train, valid, from: shipped });
  await run.events.next();
  const saved = await run.checkpoint().finally(run.close);
  const resume = { ...saved, about: { ...saved.about, fromHash: undefined } };
  const { model } = await trainToy(engines.wasm, { steps: 40 }, { train, valid, resume });
  expect(model.about.steps).toBe(40);
});
