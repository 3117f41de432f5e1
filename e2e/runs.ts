import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { openEngine } from "../src/lab/compute.ts";
import { openData, splitData, SPLITS } from "../src/lab/data.ts";
import { resolveSettings } from "../src/lab/settings.ts";
import { loadAsset } from "../src/lab/testing/rows.ts";
import { startRun } from "../src/lab/train.ts";
import { deviceButton, expect, figure } from "./page.ts";

export const runRow = (page: Page, name: string) => page.getByRole("row", { name, exact: true });

export const updatesDone = async (page: Page) =>
  Number((await figure(page, "Updates").textContent())!.replace(/\D/g, ""));

export const trainLink = (settings) => `/#train?${new URLSearchParams(settings)}`;

/** The page starts Ask's worker first, and the training worker after it. */
export const trainingWorker = (page: Page) => page.workers().findLast((worker) => worker.url().includes("compute"))!;

/** Makes the next run stand still once it has reported a stage, until it is told to pause. */
export async function holdAt(page: Page, stage: string) {
  await expect(deviceButton(page)).toContainText("WASM");
  await trainingWorker(page).evaluate((stage) => {
    const { promise: paused, resolve } = Promise.withResolvers<void>();
    addEventListener("message", ({ data }) => data.argumentList?.[0]?.value === "pause" && resolve());
    const { postMessage } = MessagePort.prototype;
    let isThere = false;
    MessagePort.prototype.postMessage = function (message, transfer) {
      isThere ||= message?.argumentList?.[0]?.value?.task?.text === stage;
      // Between two events, the run waits for an empty message that it sends to itself.
      if (isThere && message === null) void paused.then(() => postMessage.call(this, null));
      else postMessage.call(this, message, transfer);
    };
  }, stage);
}

export async function downloadedBy(button: Locator): Promise<Buffer> {
  const saving = button.page().waitForEvent("download");
  await button.click();
  return readFileSync(await (await saving).path());
}

/** The run that the page makes on the starter set with these settings, here outside the browser. */
export async function starterRun(chosen, from?) {
  const names = SPLITS.map((split) => `public/starter/${split}.jsonl`);
  const dataset = await openData(names.map((name) => ({ name, bytes: readFileSync(name) })));
  const { train, valid } = splitData(dataset, { seed: 1 });
  const data = { train, valid, dataName: "starter", tokenisation: dataset.tokenisation };
  const engine = await openEngine({ backend: "wasm", threads: 1 });
  return startRun(engine, { ...data, settings: resolveSettings(chosen), from, loadAsset });
}
