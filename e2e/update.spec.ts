import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { readModel } from "../src/lab/models.ts";
import { shippedModel } from "./models.ts";
import { button, card, expect, savedText, stepOnce, test } from "./page.ts";
import { starterRun, trainLink } from "./runs.ts";

async function updatesHere(count: number, settings, from?) {
  const run = await starterRun(settings, from);
  run.inspect(true);
  const updates = [];
  for await (const event of run.events) if (event.kind === "step" && updates.push(event) === count) break;
  run.close();
  return updates;
}

const numbersIn = async (page: Page, selector: string) => (await page.locator(selector).allTextContents()).map(Number);

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).include(".update-card").analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("a step shows the losses and gradients of the real update", async ({ page }) => {
  const settings = { width: 16, batchSize: 8, learningRate: 0.01 };
  const [, { detail, loss }] = await updatesHere(2, settings);
  await page.goto(trainLink(settings));
  await stepOnce(page);
  await button(page, "Step").click();
  await expect(card(page, "Inside update 2")).toBeVisible();

  await page.getByLabel("Row of the batch", { exact: true }).selectOption("3");
  const { words } = detail.rows[3];
  const losses = words.map((word) => expect.closeTo(word.loss + 0.5 * word.typeLoss, 1.9));
  expect(await numbersIn(page, ".word-loss")).toEqual(losses);
  const { fact, embeddings, decoder, start } = detail.gradientNorms;
  for (const [part, norm] of Object.entries({ fact, embeddings, decoder: Math.hypot(decoder, start) })) {
    expect(await numbersIn(page, `[data-part=${part}] .gradient-norm`)).toEqual([expect.closeTo(norm, 1.9)]);
  }
  // The parts that are drawn hold the whole gradient.
  expect(Math.hypot(...(await numbersIn(page, ".gradient-norm")))).toBeCloseTo(detail.gradientNorm, 1);

  await page.getByRole("group", { name: "Gold words" }).getByRole("button").nth(1).press("Enter");
  await expect(page.locator("[data-part=decoder]")).toContainText("writes word 2");
  await button(page, "2 Measure the loss").click();
  await expect(page.getByText(`loss is ${loss.toFixed(2)} on average`)).toBeVisible();
  await expect(page.locator(".gradient-norm")).toHaveCount(0);
  const table = await savedText(page, "Save “Inside update 2” as CSV");
  expect(table.trim().split("\n")).toHaveLength(1 + detail.rows.flatMap((row) => row.words).length);
  expect(await savedText(page, "Save “Inside update 2” as SVG")).toContain("Fact BiLSTM");
  await expectAccessible(page);
});

test("a self-critical step shows both questions, their tree matches and the advantage", async ({ page }) => {
  const settings = { reward: "dpts", batchSize: 8 };
  const [{ detail }] = await updatesHere(1, settings, readModel(shippedModel()));
  await page.goto(trainLink({ ...settings, from: "Shipped model" }));
  await stepOnce(page);
  await page.getByLabel("Row of the batch", { exact: true }).selectOption("2");
  const { greedy, sampled, advantage } = detail.rows[2].selfCritical;
  for (const [title, attempt] of Object.entries({ "Greedy question": greedy, "Sampled question": sampled })) {
    expect(attempt.match.dpts).toBeCloseTo(attempt.reward, 9);
    await expect(card(page, title)).toContainText(`DPTS ${(100 * attempt.reward).toFixed(1)}${attempt.question}`);
    await expect(card(page, title).locator(".match-link")).not.toHaveCount(0);
  }
  await expect(page.getByRole("heading", { name: /^Advantage/ })).toContainText((100 * advantage).toFixed(1));
  await expectAccessible(page);
});
