// Trains the shipped model: node scripts/model/build.ts DATA [OUT], where DATA holds simplequestions/labelled.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readVectors, VECTORS_FILE } from "../../src/grammar/vectors.ts";
import { openEngine } from "../../src/lab/compute.ts";
import type { Row } from "../../src/lab/data.ts";
import { SHIPPED_MODEL, writeModel } from "../../src/lab/models.ts";
import { resolveSettings } from "../../src/lab/settings.ts";
import { startRun } from "../../src/lab/train.ts";
import { goldRows } from "../../src/models/gold.ts";
import { randomStream, shuffled, streamKey } from "../../src/random.ts";
import { learnCasing } from "../../src/text/printing.ts";
import { loadAsset } from "../assets.ts";
import { composeCorpus } from "../corpus/compose.ts";
import { rowsOf } from "../rows.ts";
import { buildWordClasses } from "./wordClasses.ts";

const SEED = 1;
const EPOCHS = 7;
const COMPOSED_ROWS = 180_000;
const SIMPLE_VALIDATION_ROWS = 3000;
/** People often type names without capitals. */
const LOWER_CASE_SHARE = 0.1;

const [data, out = join("public", SHIPPED_MODEL)] = process.argv.slice(2);
if (!data) throw new Error("Name the folder that holds simplequestions/labelled.");
const simple = (split: string): Promise<Row[]> => rowsOf(join(data, "simplequestions/labelled", `${split}.tsv`));

const composed = composeCorpus(SEED, COMPOSED_ROWS);
const random = randomStream(streamKey(SEED, "case"));
const lowered = (row: Row): Row => ({
  ...row,
  entities: row.entities.map((e) => ({ ...e, label: e.label.toLowerCase() })),
});
const typed = composed.train.map((row) => (random() < LOWER_CASE_SHARE ? lowered(row) : row));
const common = new Set(readVectors(await loadAsset(VECTORS_FILE)).words);

const engine = await openEngine({ threads: Number(process.env.KTG_THREADS) || undefined });
const run = await startRun(engine, {
  train: [...(await simple("train")), ...typed],
  valid: [...shuffled(await simple("valid"), streamKey(SEED)).slice(0, SIMPLE_VALIDATION_ROWS), ...composed.valid],
  dataName: "SimpleQuestions and a composed corpus",
  tokenisation: "words",
  settings: resolveSettings({ seed: SEED, epochs: EPOCHS, describe: true }),
  wordClasses: buildWordClasses((word) => common.has(word)),
  loadAsset,
});
for await (const event of run.events) {
  if (event.kind !== "validation") continue;
  console.log(
    `Epoch ${event.epoch}: validation loss ${event.loss.toFixed(3)}, BLEU-4 ${(100 * event.bleu4).toFixed(2)}`,
  );
  const model = await run.model("best");
  // Much of SimpleQuestions is in lower case, and would outvote the corpus on words such as "CEO".
  const own = learnCasing(goldRows(composed.train));
  const vocabulary = { ...model.vocabulary, casing: { ...model.vocabulary.casing, ...own } };
  // Templates are sentences of the public data, so they do not ship.
  writeFileSync(out, writeModel({ ...model, vocabulary, templates: [] }, { compact: true }));
}
run.close();
engine.close();
process.exit();
