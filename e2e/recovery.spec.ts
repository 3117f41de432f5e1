import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { dropFiles as dropFromDisk } from "../bench/plainPage.ts";
import { readModel } from "../src/lab/models.ts";
import { passForHardware } from "./gpu.ts";
import { button, card, deviceButton, expect, modelItem, runState, stepOnce, test, trainToEnd } from "./page.ts";
import { downloadedBy, holdAt, runRow, trainingWorker, trainLink, updatesDone } from "./runs.ts";

const TINY = { width: 8, batchSize: 16, learningRate: 0.01, wordVectors: false };
const ENDLESS = { ...TINY, steps: 1_000_000 };

const action = (page: Page, run: string, name: string) => runRow(page, run).getByRole("button", { name });

const modelOf = async (page: Page, name: string) =>
  readModel(await downloadedBy(modelItem(page, name).getByRole("button", { name: "Download" })));

/** Trains until the first save that the run makes by itself, after which its model is listed. */
async function trainPastASave(page: Page) {
  await button(page, "Train").click();
  await expect(modelItem(page, "Run 1")).toBeVisible();
  return updatesDone(page);
}

async function expectTrainingPast(page: Page, updates: number) {
  await expect(runState(page)).toHaveText("Run 1: Training");
  await expect.poll(() => updatesDone(page)).toBeGreaterThan(updates);
}

async function importRun(page: Page, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a run").click();
  await (await chooser).setFiles({ name: "run.ktgrun", mimeType: "", buffer });
}

test("a run reaches the same weights after a reload, and after export and import", async ({ page }) => {
  await page.goto(trainLink({ ...TINY, steps: 150 }));
  await trainToEnd(page);
  const { weights } = await modelOf(page, "Run 1");

  await stepOnce(page);
  await button(page, "Step").click();
  await expect.poll(() => updatesDone(page)).toBe(2);
  const file = await downloadedBy(action(page, "Run 2", "Export"));
  await page.reload();
  await expect(runState(page)).toHaveText("Run 2: Paused");
  await expect(runRow(page, "Run 1")).toContainText("Finished");
  expect(await updatesDone(page)).toBe(2);
  await trainToEnd(page);
  expect((await modelOf(page, "Run 2")).weights).toEqual(weights);

  await action(page, "Run 2", "Delete").click();
  await action(page, "Run 2", "Delete for good?").click();
  await expect(modelItem(page, "Run 2")).toHaveCount(0);
  await importRun(page, file.subarray(0, -1000));
  await expect(page.getByRole("alert")).toContainText("run.ktgrun: This file is damaged");
  await importRun(page, file);
  await action(page, "Run 2", "Open").click();
  await expect(runState(page)).toHaveText("Run 2: Paused");
  await trainToEnd(page);
  expect((await modelOf(page, "Run 2")).weights).toEqual(weights);
});

test("a joint run that is reloaded in TransE and in its feedback round goes on from there", async ({ page }) => {
  await page.goto(trainLink({ system: "joint", width: 8, batchSize: 16, epochs: 1 }));
  await trainToEnd(page);
  const whole = await modelOf(page, "Run 1");

  for (const stage of ["Learning TransE vectors", "Feedback round: learning from them"]) {
    await holdAt(page, stage);
    await button(page, /^(Train|Resume)$/).click();
    await expect(runState(page)).toContainText(stage);
    await button(page, "Pause").click();
    await expect(runState(page)).toHaveText("Run 2: Paused");
    await page.reload();
    const parts = unzipSync(await downloadedBy(action(page, "Run 2", "Export")));
    const { transeEpoch, feedback } = readModel(parts["checkpoint.safetensors"]).checkpoint!;
    expect(stage.includes("TransE") ? transeEpoch : feedback!.loop!.steps).toBeGreaterThan(0);
    await expect(runState(page)).toHaveText("Run 2: Paused");
  }
  await button(page, "Resume").click();
  await expect(runState(page)).toHaveText("Run 2: Finished");
  expect(await modelOf(page, "Run 2")).toEqual(whole);
});

test("a second tab cannot touch a run until the first is closed, and then goes on from its last save", async ({
  page,
  context,
}) => {
  const first = await context.newPage();
  await first.goto(trainLink(ENDLESS));
  const saved = await trainPastASave(first);

  await page.goto("/#train");
  await action(page, "Run 1", "Delete").click();
  await action(page, "Run 1", "Delete for good?").click();
  await expect(page.getByRole("alert")).toContainText("Run 1 is open in another tab");
  await button(card(page, "Runs"), "Dismiss").click();
  await button(page, "Open it to go on").click();
  await button(page, "Resume").click();
  await expect(page.getByRole("alert")).toContainText("Run 1 is open in another tab");

  await first.close();
  // The browser frees a tab's locks a moment after it has closed.
  const locks = () => page.evaluate(async () => (await navigator.locks.query()).held!.map(({ name }) => name).join());
  await expect.poll(locks).not.toContain("ktg run");
  await button(page, "Resume").click();
  await expectTrainingPast(page, saved);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a run file of format 1 opens, with its pictures, and resumes", async ({ page }) => {
  await page.goto("/#train");
  await importRun(page, readFileSync("e2e/fixtures/format-1.ktgrun"));
  await action(page, "Run 1", "Open").click();
  await button(page, "Pictures of row 1").click();
  await expect(page.getByRole("group", { name: "Words" })).toBeVisible();
  expect(await updatesDone(page)).toBe(3);
  await trainToEnd(page);
  expect(await updatesDone(page)).toBe(6);
});

test("every run of a drop is imported, and a damaged one is named", async ({ page }, testInfo) => {
  const [run, damaged] = ["e2e/fixtures/format-1.ktgrun", testInfo.outputPath("damaged.ktgrun")];
  writeFileSync(damaged, "no run");
  await page.goto("/#train");
  await expect(modelItem(page, "Shipped model")).toBeVisible();
  await dropFromDisk(page, [resolve(run), damaged, resolve(run)]);
  await expect(page.getByRole("alert")).toContainText("damaged.ktgrun");
  for (const name of ["Run 1", "Run 1 (2)"]) await expect(runRow(page, name)).toBeVisible();
});

test("a worker that is killed is replaced, and training goes on from the last save", async ({ page }) => {
  await page.goto(trainLink(ENDLESS));
  const saved = await trainPastASave(page);
  await trainingWorker(page).evaluate(() => void setTimeout(close));
  await expect(page.getByText(/The training worker stopped\. Run 1 went on from update [1-9]/)).toBeVisible();
  await expectTrainingPast(page, saved + 100);
});

test("a GPU is the default, and a lost one is opened again at the last save", { tag: "@webgpu" }, async ({ page }) => {
  await passForHardware(page);
  await page.goto(trainLink({ ...ENDLESS, batchSize: 1 }));
  await expect(deviceButton(page)).toContainText("WebGPU · test card");
  await button(page, "Train").click();
  await expectTrainingPast(page, 0);
  await button(page, "Pause").click();
  await expect(runState(page)).toHaveText("Run 1: Paused");
  // A GPU runs ahead of what the page shows, and the two must meet at a pause.
  const saved = await updatesDone(page);
  expect((await modelOf(page, "Run 1")).about.steps).toBe(saved);

  await trainingWorker(page).evaluate(() => {
    const { createCommandEncoder } = GPUDevice.prototype;
    GPUDevice.prototype.createCommandEncoder = function () {
      this.destroy();
      return createCommandEncoder.call(this);
    };
  });
  await button(page, "Resume").click();
  await expect(page.getByText(`Run 1 went on from update ${saved}.`)).toContainText(/GPU/);
  await expectTrainingPast(page, saved);
  await expect(deviceButton(page)).toContainText("WebGPU · test card");
});

test("full storage keeps the last good save, and offers the run as a download", async ({ page, context, baseURL }) => {
  const devTools = await context.newCDPSession(page);
  const limit = (quotaSize?: number) =>
    devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL!).origin, quotaSize });
  // The browser counts free space only now and then, so the quota is tight before the page stores anything.
  await limit(1_500_000);
  await page.goto(trainLink(ENDLESS));
  await stepOnce(page);
  await limit(1);
  const alert = page.getByRole("alert");
  while ((await alert.count()) === 0) {
    const done = await updatesDone(page);
    expect(done).toBeLessThan(20);
    await button(page, "Step").click();
    await expect.poll(() => updatesDone(page)).toBe(done + 1);
  }
  const reached = await updatesDone(page);
  await expect(alert).toContainText("storage is full");
  await expect(modelItem(page, "Run 1")).toContainText("not saved");
  const file = await downloadedBy(button(page, "download this run"));

  await limit();
  await page.reload();
  await expect(runState(page)).toHaveText("Run 1: Paused");
  expect(await updatesDone(page)).toBe(reached - 1);
  await button(page, "Step").click();
  await expect.poll(() => updatesDone(page)).toBe(reached);
  await importRun(page, file);
  await expect(modelItem(page, "Run 1 (2)")).toContainText(`${reached} updates`);
});

test("a loss that is no number stops the run with its last good weights", async ({ page }) => {
  await page.goto(trainLink(ENDLESS));
  await trainPastASave(page);
  // The next time that weights are read from the engine's memory, they are spoilt there.
  await trainingWorker(page).evaluate(() => {
    const { slice } = Float32Array.prototype;
    Float32Array.prototype.slice = function (...range) {
      if (this.buffer.byteLength > 2 ** 20) this.fill(NaN, ...range);
      return slice.apply(this, range);
    };
  });
  await expect(runState(page)).toHaveText("Run 1: Stopped");
  await expect(page.getByRole("alert")).toContainText(/stopped being.*last good weights, of update [1-9]/);
  await page.reload();
  await expect(runState(page)).toHaveText("Run 1: Stopped");
  const { weights } = await modelOf(page, "Run 1");
  expect(Object.values(weights).every((values) => values.every(Number.isFinite))).toBe(true);
});
