import { button, dropFiles, expect, figure, openView, question, test, triples } from "./page.ts";

test("the tour trains a model, breaks it by removing word types, and fine-tunes it", async ({ page }) => {
  const tour = page.getByRole("complementary", { name: "Guided tour" });
  async function train(action: string, result: RegExp) {
    await button(page, "Next").click();
    await button(page, action).click();
    await expect(tour).toContainText(result, { timeout: 200_000 });
    return result
      .exec(await tour.innerText())!
      .slice(1)
      .map(Number);
  }

  await page.goto("/");
  await triples(page).fill("Rhine | flows through | Basel");
  await dropFiles(page, [{ name: "rivers.txt", text: "Rhine | flows through | Basel" }]);
  await expect(figure(page, "Rows")).toHaveText("1");
  await openView(page, "Ask");
  await button(page, "Take the five-minute tour").click();
  await expect(question(page)).toContainText("Brazil");
  const [bleu] = await train("Train a model", /reached a BLEU-4 of ([\d.]+\d)/);
  expect(bleu).toBeGreaterThan(30);
  await train("Train without word types", /without types, and/);

  await button(page, "Next").click();
  await expect(question(page)).toHaveText(/moon.*Mars|Mars.*moon/);
  const untyped = page.getByRole("status", { name: "Comparison" });
  await expect(untyped).toContainText("Mars");
  await expect(untyped).not.toContainText("moon");

  await expect(page).toHaveURL(/compare=/);
  await page.reload();
  await expect(untyped).toContainText("Mars");
  await expect(page.getByLabel("Model", { exact: true })).toHaveValue("Run 1");
  const rewards = await train("Fine-tune with the tree reward", /from ([\d.]+) to ([\d.]+) on/);
  expect(Math.min(...rewards)).toBeGreaterThan(25);
  await button(page, "Next").click();
  await button(page, "Finish").click();
  await expect(tour).toHaveCount(0);

  await expect(page.getByLabel("Data set").locator(":checked")).toHaveText("rivers");
  await expect(page.getByLabel("Train from scratch")).toBeChecked();
  await openView(page, "Ask");
  await expect(triples(page)).toHaveValue("Rhine | flows through | Basel");
  await expect(page.getByLabel("Model", { exact: true })).toHaveValue("Shipped model");
});
