// Prints memory in MB at two steps of one run: node --expose-gc bench/memory.ts FILE BACKEND WIDTH BATCH
import { memory } from "@tensorflow/tfjs-core";
import { openEngine } from "../src/lab/compute.ts";
import { resolveSettings } from "../src/lab/settings.ts";
import { startRun } from "../src/lab/train.ts";
import { loadAsset } from "../scripts/assets.ts";
import { rowsOf } from "../scripts/rows.ts";

const [EARLY, LATE] = [500, 2500];
const [file, backend, width, batchSize] = process.argv.slice(2);

const engine = await openEngine({ backend: backend as "wasm" | "webgpu" });
const settings = resolveSettings({ width: Number(width), batchSize: Number(batchSize), steps: LATE });
const train = await rowsOf(file);
const run = await startRun(engine, { train, valid: [], dataName: file, tokenisation: "words", settings, loadAsset });
const readings = [];
for await (const event of run.events) {
  if (event.kind !== "step" || (event.step !== EARLY && event.step !== LATE)) continue;
  gc!();
  const { rss, heapUsed } = process.memoryUsage();
  readings.push(`${(rss / 1e6).toFixed(0)} MB (heap ${(heapUsed / 1e6).toFixed(0)}), ${memory().numTensors} tensors`);
}
console.log(readings.join("; "));
process.exit();
