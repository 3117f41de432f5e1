import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { openEngine } from "../src/lab/compute.ts";
import { parseTyped } from "../src/lab/data.ts";
import { openGenerator } from "../src/lab/generate.ts";
import { readModel, SHIPPED_MODEL, writeModel } from "../src/lab/models.ts";
import { resolveSettings } from "../src/lab/settings.ts";
import { loadAsset, toyRows } from "../src/lab/testing/rows.ts";
import { startRun } from "../src/lab/train.ts";
import { button } from "./page.ts";

// Models that run here, outside the browser, so that tests have something to hold the page's pictures against.

let opening;
const engine = () => (opening ??= openEngine({ backend: "wasm", threads: 1 }));

export const shippedModel = () => new Uint8Array(readFileSync(`public/${SHIPPED_MODEL}`));

/** The file of a small model that has learnt a few made-up rows. */
export async function toyModel(chosen) {
  const settings = resolveSettings({ width: 16, batchSize: 16, learningRate: 0.02, steps: 60, ...chosen });
  const data = { train: toyRows(100), valid: toyRows(5, 2), dataName: "toy", tokenisation: "words" };
  const run = await startRun(await engine(), { ...data, settings, loadAsset });
  while (!(await run.events.next()).done);
  const file = writeModel(await run.model("latest"));
  run.close();
  return file;
}

export async function generateHere(file, text: string, options = {}) {
  const generator = openGenerator(await engine(), readModel(file));
  const all = { decode: "beam", count: 5, trace: true, beamTree: true, ...options };
  const [generated] = await generator.generate(parseTyped(text), all);
  generator.close();
  return generated;
}

export async function openModel(page: Page, name: string, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a model").click();
  await (await chooser).setFiles({ name: `${name}.safetensors`, mimeType: "", buffer: Buffer.from(file) });
}
