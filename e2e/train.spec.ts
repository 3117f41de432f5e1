import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  card,
  deviceButton,
  dropFiles,
  expect,
  figure,
  fillSettings,
  latestValue,
  modelItem,
  openView,
  question,
  questionFiles,
  runState,
  savedText,
  stepOnce,
  test,
  TINY_RUN,
  trainToEnd,
  triples,
  type TextFile,
} from "./page.ts";
import { runRow, trainLink, updatesDone } from "./runs.ts";

async function trainOnDroppedFilesAndAsk(page: Page, files: TextFile[], settings = TINY_RUN) {
  await dropFiles(page, files);
  await expect(page.getByLabel("Data set").locator(":checked")).not.toHaveText(/None|Starter set/);
  await expect(figure(page, "Training")).toHaveText(files[0].text.split("\n").length.toLocaleString("en"));
  await page.getByRole("link", { name: "Train on this data" }).click();
  await fillSettings(page, settings);

  await stepOnce(page);
  const firstLoss = await latestValue(page, "Loss", "training");
  const firstQuestions = await page.locator(".pinned-question").allTextContents();
  await trainToEnd(page);
  expect(await latestValue(page, "Loss", "training")).toBeLessThan(0.8 * firstLoss);
  expect(await latestValue(page, "Loss", "validation")).toBeLessThan(0.8 * firstLoss);
  expect(await page.locator(".pinned-question").allTextContents()).not.toEqual(firstQuestions);
  expect(await latestValue(page, "BLEU-4", "consensus templates")).toBeGreaterThan(0);

  await page.getByRole("link", { name: "Ask this model" }).click();
  await expect(page.getByLabel("Model", { exact: true })).toHaveValue("Run 1");
  await triples(page).fill("Odile Varga | spouse | Tom Reyes\nTom Reyes | nationality | Chile");
  await expect(question(page)).toHaveText(/Odile Varga.*\?$/);
}

test("trains on dropped files on WebGPU, and asks the new model", { tag: "@webgpu" }, async ({ page }) => {
  await page.goto("/?backend=webgpu");
  await expect(deviceButton(page)).toHaveText(/^Device: WebGPU/);
  // The software GPU is slow, so it gets a sample.
  const sample = questionFiles({ pathQuestion: 64, starter: 6 });
  await trainOnDroppedFilesAndAsk(page, sample, { ...TINY_RUN, "Batch size": 8, "Learning rate": 0.03 });
  await expect(deviceButton(page)).toHaveText(/^Device: WebGPU/);
});

test("with no WebGPU, says so and trains on WASM", async ({ page }) => {
  await page.goto("/");
  await expect(deviceButton(page)).toHaveText(/^Device: WASM.*GPU/);
  await trainOnDroppedFilesAndAsk(page, questionFiles());
});

test("pauses, steps and resets without losing the model, and Ask answers meanwhile", async ({ page }) => {
  await page.goto("/#train");
  await fillSettings(page, { "Exact updates": 1_000_000, "Batch size": 4 });
  await button(page, "Train").click();
  await expect(runState(page)).toContainText("Training");
  await openView(page, "Ask");
  await triples(page).fill("Odile Varga | spouse | Tom Reyes");
  await expect(question(page)).toContainText("Odile Varga");

  await openView(page, "Train");
  await button(page, "Pause").click();
  await expect(runState(page)).toContainText("Paused");
  const updates = await updatesDone(page);
  await button(page, "Step").click();
  const oneMore = (updates + 1).toLocaleString("en");
  await expect(figure(page, "Updates")).toHaveText(oneMore);
  await button(page, "Reset").click();
  await expect(runState(page)).toHaveText("Ready");
  await expect(modelItem(page, "Run 1")).toContainText(`${oneMore} updates`);
  await expect(runRow(page, "Run 1")).toContainText("Paused");
});

test("a bad setting is named and holds training back, and a link restores the settings", async ({ page }) => {
  await page.goto("/#train?system=nonsense&dropout=1.5&without=types");
  await expect(page.getByRole("alert")).toContainText(/dropout/i);
  await expect(button(page, "Train")).toBeDisabled();
  await expect(page.getByLabel("Without word types")).toBeChecked();
  await fillSettings(page, { Dropout: 0.1, Seed: 7 });
  await page.getByLabel("GloVe vectors").uncheck();
  await expect(button(page, "Train")).toBeEnabled();
  await expect(page).toHaveURL(/wordVectors=false/);
  await page.reload();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expect(page.getByLabel("GloVe vectors")).not.toBeChecked();
});

test("the switches reach the model, and runs are overlaid and compared", async ({ page }) => {
  await page.goto("/#train");
  await fillSettings(page, TINY_RUN);
  for (const label of ["Without knowledge", "Copy any entity", "Describe subjects"])
    await page.getByLabel(label).check();
  await trainToEnd(page);
  await expect(runRow(page, "Run 1")).toContainText("without knowledge · copies any entity · describes subjects");
  const firstBleu = await latestValue(page, "BLEU-4", "validation");

  await page.getByLabel("Without word types").check();
  await expect(page.getByLabel("Copy any entity")).not.toBeChecked();
  await trainToEnd(page);
  await expect(runRow(page, "Run 2")).toContainText("without knowledge · without types · width 16");
  await expect(card(page, "Type loss")).toHaveCount(0);
  const secondBleu = await latestValue(page, "BLEU-4", "validation");

  await page.getByLabel("Compare Run 1").check();
  expect(await latestValue(page, "BLEU-4", "Run 1")).toBe(firstBleu);
  expect(await latestValue(page, "BLEU-4", "Run 2")).toBe(secondBleu);
  const table = await savedText(page, "Save “Comparison” as CSV");
  expect(table).toContain("Word types,no,yes");
  expect(table).toContain(`Validation BLEU-4,${secondBleu.toFixed(1)},${firstBleu.toFixed(1)}`);
  expect(table).not.toContain("Width");

  await page.getByRole("link", { name: "Ask this model" }).click();
  await expect(page.getByText("trained without word types")).toBeVisible();
  await dropFiles(page, [
    { name: "bare.csv", text: "subject,relation,object,question\nDune,author,Herbert,who wrote Dune?" },
  ]);
  await expect(figure(page, "Rows")).toHaveText("1");
  await openView(page, "Train");
  await expect(page.getByText("no descriptions or domains to remove")).toBeVisible();
});

test("the slider takes the pinned rows' questions and pictures back through training", async ({ page }) => {
  await page.goto("/#train");
  await fillSettings(page, { ...TINY_RUN, Epochs: 2 });
  await stepOnce(page);
  await button(page, "Pictures of row 1").click();
  const shown = () =>
    Promise.all([page.locator(".pinned-question").allTextContents(), page.locator(".trace").textContent()]);
  await expect(page.locator(".trace")).toContainText("Attention");
  const afterOne = await shown();
  await trainToEnd(page);
  const [lastQuestions] = await shown();
  expect(lastQuestions).not.toEqual(afterOne[0]);
  await expect(page.locator(".trace")).not.toHaveText(afterOne[1]);

  await page.getByRole("slider").fill("1");
  await expect(page.getByText("After 1 update,")).toBeVisible();
  await expect.poll(shown).toEqual(afterOne);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".pinned-question")).toHaveText(lastQuestions);
  await page.reload();
  await expect(page.locator(".pinned-question")).toHaveText(lastQuestions);
});

test("the self-critical stage goes on from a model just trained, with each reward", async ({ page }) => {
  await page.goto("/#train");
  await fillSettings(page, { ...TINY_RUN, Epochs: 2 });
  await trainToEnd(page);
  await page.getByLabel("Self-critical stage").check();
  await expect(page.getByLabel("Start from", { exact: true })).toHaveValue("Run 1");
  await fillSettings(page, { "Exact updates": 5 });
  for (const reward of ["DPTS", "BLEU", "ROUGE", "QSS"]) {
    await page.getByLabel("Reward", { exact: true }).selectOption(reward);
    await trainToEnd(page);
    expect(await latestValue(page, `${reward} reward`, "validation")).toBeGreaterThan(0);
    expect(await latestValue(page, "Length", "greedy")).toBeGreaterThan(2);
  }
  await expect(runRow(page, "Run 5")).toContainText("from Run 1 · QSS reward");
});

test("fine-tuning the shipped model on a few rows teaches it their wording", async ({ page }) => {
  await page.goto("/#train");
  const rows = Array.from({ length: 100 }, (_, i) => `Ale ${i},brewery,Works ${i},who ferments Ale ${i}?`);
  await dropFiles(page, [{ name: "ales.csv", text: ["subject,relation,object,question", ...rows].join("\n") }]);
  await expect(page.getByText("70 rows to train on")).toBeVisible();
  await page.getByLabel("Fine-tune a model").check();
  await expect(page.getByLabel("Start from", { exact: true })).toHaveValue("Shipped model");
  await expect(page.getByText("100 rows to train on, none to validate")).toBeVisible();
  await fillSettings(page, { "Batch size": 8, "Learning rate": 0.002, Epochs: 5 });
  await trainToEnd(page);
  await page.getByRole("link", { name: "Ask this model" }).click();
  await triples(page).fill("Night Owl | brewery | Hill Works");
  await expect(question(page)).toHaveText("Who ferments Night Owl?");
});

test("a link to fine-tune waits for its model, and never trains from scratch in its place", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route("**/default.safetensors", (route) => released.then(() => route.continue()));
  await page.goto(trainLink({ from: "Shipped model" }));
  await expect(page.getByText("rows to train on")).toBeVisible();
  await expect(button(page, "Train")).toBeDisabled();
  await expect(page.getByRole("alert")).toHaveCount(0);
  release();
  await expect(button(page, "Train")).toBeEnabled();
});

test("the joint model trains in each variant, with a feedback round, and on a graph with no questions", async ({
  page,
}) => {
  await page.goto("/#train");
  await page.getByLabel("System").selectOption("joint");
  await fillSettings(page, { ...TINY_RUN, "Batch size": 64 });
  for (const [index, variant] of ["LSTM", "BiLSTM"].entries()) {
    await page.getByLabel("Network").selectOption({ label: variant });
    await trainToEnd(page);
    await expect(runRow(page, `Run ${index + 1}`)).toContainText(`joint model, ${variant} ·`);
    await expect(page.getByText(/A feedback round with [\d,]+ selected questions/)).toBeVisible();
  }

  await dropFiles(page, [{ name: "graph.csv", text: readFileSync("public/starter/graph.csv", "utf8") }]);
  await expect(page.getByText("facts and no questions")).toBeVisible();
  await page.getByLabel("Network").selectOption("attention");
  await stepOnce(page);
  await expect(page.getByRole("img", { name: /gradient norm.*Attention/ })).toBeVisible();
  await trainToEnd(page);
  await expect(page.getByText("a grammar rule wrote them")).toBeVisible();
  await page.getByRole("link", { name: "Ask this model" }).click();
  await triples(page).fill("Odile Varga | spouse | Tom Reyes");
  await expect(question(page)).toHaveText(/Odile Varga.*\?$/);
});
