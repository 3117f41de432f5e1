import type { ComputeOptions } from "../../engine/computeInfo.ts";
import { openEngine, type Engine } from "../../lab/compute.ts";
import type { Split, Tokenisation } from "../../lab/data.ts";
import type { TestSet } from "../../lab/evaluation/report.ts";
import { writeQuestions, type Written } from "../../lab/evaluation/written.ts";
import { openGenerator } from "../../lab/generate.ts";
import type { Model } from "../../lab/models.ts";
import { loadAsset } from "./assets.ts";
import { fetchSplits } from "./dataPort.ts";

type OnProgress = (done: number, total: number) => void;

// One evaluation a worker. The engine and the rows end with it.

let engine: Promise<Engine> | undefined;
let test: TestSet;

export async function loadTestSet(split: Split, dataPort: MessagePort) {
  const { name, rows } = await fetchSplits(dataPort, [split, "train"]);
  test = { name, split, rows: rows[0], training: rows[1] };
}

export async function writeTestQuestions(model: Model, options: ComputeOptions, onProgress: OnProgress) {
  const generator = openGenerator(await (engine ??= openEngine(options)), model);
  return writeQuestions(generator, test.rows, { onProgress }).finally(() => generator.close());
}

export async function reportOnTest(
  models: (Written & { name: string })[],
  tokenisation: Tokenisation,
  onProgress: OnProgress,
) {
  const { reportOn } = await import("../../lab/evaluation/report.ts");
  return reportOn(test, models, { tokenisation, loadAsset, onProgress });
}

export async function readRatingFiles(files: File[]) {
  const { checkSheetSize, readSheets } = await import("../../lab/ratings/readSheets.ts");
  for (const { name, size } of files) checkSheetSize(name, size);
  const read = async (file: File) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  return readSheets(await Promise.all(files.map(read)));
}
