import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { toyRun, trainToy } from "../lab/testing/rows.ts";
import { readModel, writeModel } from "./modelFile.ts";

const engines = useEngines("wasm");

const createRow = (subject, question) => ({
  entities: [subject, { label: "Velmar" }],
  relations: ["clinic"],
  question: question.replace("#", subject.label),
});
const createRows = (subjects, question) => subjects.map((subject) => createRow(subject, question));
const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((label) => ({ label }));
const train = [
  ...createRows([ada, ada, { label: "ADA" }, bo], "Who treats # of Wharf Lane Cottage?"),
  ...createRows(
    ["Di", "Dee", "Diana"].map((label) => ({ label, id: "p4" })),
    "Who nurses # in Ward Nine?",
  ),
  ...createRows([ada, bo, cy], "Which clinic has #?"),
];

test("a KTG file holds only templates that three subjects share, and no word order of the others", async () => {
  const run = await toyRun(engines.wasm, { steps: 1 }, { train, valid: train.slice(0, 1) });
  const bytes = writeModel(await run.checkpoint().finally(run.close));
  const { templates, vocabulary } = readModel(bytes);
  expect(templates).toEqual([["clinic", [["which clinic has <subj>", 3]]]]);
  expect(new TextDecoder().decode(bytes)).not.toMatch(/wharf\W+lane|lane\W+cottage|ward\W+nine/i);
  expect(Object.keys(vocabulary.casing)).toEqual(["cottage", "lane", "nine", "ward", "wharf"]);
  // The run's own baseline still has every template.
  expect(run.baselines()["consensus templates"]).toBeCloseTo(1);
});

test("a joint model keeps all its templates", async () => {
  const { model } = await trainToy(engines.wasm, { system: "joint", steps: 1 }, { train, valid: [] });
  expect(model.templates[0][1]).toHaveLength(3);
});

test("an older KTG file keeps its templates when it is resumed", async () => {
  const readFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const resume = readModel(readFixture("ktg-1.safetensors"));
  const input = { train: JSON.parse(readFixture("rows.json")), valid: [], resume };
  const { model } = await trainToy(engines.wasm, { steps: 251 }, input);
  expect(readModel(writeModel(model)).templates).toEqual(resume.templates);
});
