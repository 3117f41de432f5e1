// Prints the fine-tuning table of docs/results.md: node scripts/results/fineTuning.ts DATA
import { openEngine } from "../../src/lab/compute.ts";
import type { Row } from "../../src/lab/data.ts";
import { openGenerator } from "../../src/lab/generate.ts";
import { type Model, readModel, SHIPPED_MODEL } from "../../src/lab/models.ts";
import { resolveSettings } from "../../src/lab/settings.ts";
import { fieldRows } from "../../src/lab/testing/field.ts";
import { startRun } from "../../src/lab/train.ts";
import { bleuOfQuestions } from "../../src/metrics/score.ts";
import { taughtBy } from "../../src/train/rehearsal.ts";
import { loadAsset } from "../assets.ts";
import { composeCorpus } from "../corpus/compose.ts";
import { BENCHMARKS } from "./data.ts";

const field: Row[] = fieldRows(400);
const train = field.slice(0, 200);
const isTaught = taughtBy(train);
const sets = {
  "Other rows of that field": field.slice(200),
  "SimpleQuestions' validation rows": (await BENCHMARKS.sq(process.argv[2])).valid,
  "The composed corpus's validation rows": composeCorpus(1).valid.filter(({ relations }) => !isTaught(relations)),
};

const engine = await openEngine({ backend: "wasm", threads: Number(process.env.KTG_THREADS) || undefined });
const from = readModel(await loadAsset(SHIPPED_MODEL));
const settings = resolveSettings();
const run = await startRun(engine, {
  train,
  valid: [],
  dataName: "",
  tokenisation: "words",
  settings,
  from,
  loadAsset,
});
while (!(await run.events.next()).done);
const tuned = await run.model("best");

async function bleu(model: Model, rows: Row[]): Promise<string> {
  const generator = openGenerator(engine, model);
  const written = await generator.generate(rows).finally(generator.close);
  const questions = written.map(({ question }) => question);
  return (100 * bleuOfQuestions(questions, rows, "words")).toFixed(2);
}

const models = [from, tuned, { ...tuned, original: undefined }];
console.log("| Rows | Number | Before | After | Tuned weights alone |\n| --- | --- | --- | --- | --- |");
for (const [name, rows] of Object.entries(sets)) {
  const cells = [name, rows.length.toLocaleString("en")];
  for (const model of models) cells.push(await bleu(model, rows));
  console.log(`| ${cells.join(" | ")} |`);
}
engine.close();
