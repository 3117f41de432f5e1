// Trains and scores every line of docs/results.md: npm run results -- DATA [--only PATTERN] [--quiet] [--backend NAME]
// Work is kept in .cache/results, so a second call goes on where the first one stopped.
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { ComputeOptions } from "../../src/engine/computeInfo.ts";
import { openEngine } from "../../src/lab/compute.ts";
import { reportOn } from "../../src/lab/evaluation/report.ts";
import { writeQuestions, type Written } from "../../src/lab/evaluation/written.ts";
import { openGenerator } from "../../src/lab/generate.ts";
import { type Model, readModel, SHIPPED_MODEL, writeModel } from "../../src/lab/models.ts";
import { resolveSettings } from "../../src/lab/settings.ts";
import { startRun } from "../../src/lab/train.ts";
import { memoised } from "../../src/memoised.ts";
import { loadAsset } from "../assets.ts";
import { type BenchmarkName, BENCHMARKS } from "./data.ts";
import { BEFORE_FEEDBACK, type Line, LINES, SHIPPED, TRAININGS } from "./experiments.ts";
import { table } from "./table.ts";

const FOLDER = ".cache/results";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, quiet: { type: "boolean" }, backend: { type: "string" } },
});
const [dataFolder] = positionals;
if (!dataFolder) throw new Error("Name the folder that holds pathquestion/ and simplequestions/.");
await mkdir(FOLDER, { recursive: true });
const engine = await openEngine({
  backend: values.backend as ComputeOptions["backend"],
  threads: Number(process.env.KTG_THREADS) || undefined,
});
const benchmark = memoised((name: BenchmarkName) => BENCHMARKS[name](dataFolder));
const modelPath = (name: string): string => join(FOLDER, `${name}.safetensors`);
const stored = async (path: string): Promise<Model | undefined> =>
  existsSync(path) ? readModel(await readFile(path)) : undefined;

async function keep(path: string, content: Uint8Array | string): Promise<void> {
  await writeFile(`${path}.part`, content);
  await rename(`${path}.part`, path);
}

async function train(name: string): Promise<void> {
  const { data, settings, from } = TRAININGS[name];
  const unfinished = modelPath(`${name}-unfinished`);
  const run = await startRun(engine, {
    ...(await benchmark(data)),
    dataName: data,
    settings: resolveSettings(settings),
    from: from ? await model(from) : undefined,
    resume: await stored(unfinished),
    loadAsset,
  });
  for await (const event of run.events) {
    if (event.kind === "validation" || event.kind === "feedback") console.error(name, JSON.stringify(event));
    if (event.kind === "validation") await keep(unfinished, writeModel(await run.checkpoint()));
    if (event.kind === "feedbackProgress" && event.done === 0) {
      await keep(modelPath(name + BEFORE_FEEDBACK), writeModel(await run.model("best")));
    }
  }
  await keep(modelPath(name), writeModel(await run.model("best")));
  await rm(unfinished);
  run.close();
}

async function model(name: string): Promise<Model> {
  if (name === SHIPPED) return readModel(await loadAsset(SHIPPED_MODEL));
  if (!existsSync(modelPath(name))) await train(name.replace(BEFORE_FEEDBACK, ""));
  return (await stored(modelPath(name)))!;
}

const nameOf = ({ model, data, decode, describedReferences }: Line): string =>
  [model, "on", data, decode, describedReferences && "described"].filter(Boolean).join("-");

async function questions(line: Line): Promise<Written> {
  if (line.parts) {
    const all: string[] = [];
    for (const part of line.parts) all.push(...(await questions(part)).questions);
    return { decode: line.decode, questions: all };
  }
  const path = join(FOLDER, `${nameOf(line)}.json`);
  if (!existsSync(path)) {
    const generator = openGenerator(engine, await model(line.model));
    const options = { decode: line.decode, describe: line.describedReferences };
    await keep(path, JSON.stringify(await writeQuestions(generator, (await benchmark(line.data)).test, options)));
    generator.close();
  }
  return JSON.parse(await readFile(path, "utf8"));
}

const chosen = LINES.filter((line) => new RegExp(values.only).test(nameOf(line)));
const tableOf = ({ data, tokenisation, describedReferences }: Line) => [data, tokenisation, describedReferences].join();
for (const key of new Set(chosen.map(tableOf))) {
  const lines = chosen.filter((line) => tableOf(line) === key);
  const models = [];
  for (const line of lines) models.push({ name: line.title, ...(await questions(line)) });
  if (values.quiet) continue;
  const [{ data, describedReferences }] = lines;
  const { train: training, test: rows, tokenisation } = await benchmark(data);
  const options = { tokenisation: lines[0].tokenisation ?? tokenisation, describedReferences, loadAsset };
  console.log(table(await reportOn({ name: data, split: "test", rows, training }, models, options)));
}
engine.close();
process.exit();
