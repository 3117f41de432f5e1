import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import Papa from "papaparse";
import { openModel, toyModel } from "./models.ts";
import { button, card, dropFiles, expect, openView, questionFiles, savedText, test, triples } from "./page.ts";
import { storedKeys } from "./storage.ts";

const FILES = questionFiles({ pathQuestion: 16, starter: 5 });

const line = (page: Page, title: string, name: string) => card(page, title).getByRole("row", { name }).first();
const tableOf = (text: string) => Papa.parse(text.trim()).data;
const points = (score: number) => (100 * score).toFixed(2);

async function openEvaluate(page: Page, files = FILES) {
  await page.goto("/#data");
  await expect(card(page, "Rows")).toBeVisible();
  await dropFiles(page, files);
  await expect(page.getByLabel("Data set").getByRole("option", { selected: true })).not.toHaveText("Starter set");
  await openView(page, "Evaluate");
}

async function importSheets(page: Page, tables) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import filled sheets").click();
  const files = tables.map((table) => ({ name: "sheet.csv", mimeType: "", buffer: Buffer.from(Papa.unparse(table)) }));
  await (await chooser).setFiles(files);
}

test("the scores are the command's, and a slice leads to its worst rows and on to other views", async ({
  page,
}, info) => {
  const [train, , testFile] = FILES.map(({ name, text }) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  });
  const call = ["evaluate", testFile, "--train", train, "--tokens", "wordpunct", "--threads", "1", "--json"];
  const want = JSON.parse(String(execFileSync(process.execPath, ["dist/cli/ktg.js", ...call])));

  await openEvaluate(page);
  await page.getByLabel("Tokenisation").selectOption("wordpunct");
  await expect(card(page, "Scores")).toContainText("tok:wordpunct");
  await expect(page).toHaveURL(/tokens=wordpunct/);
  for (const [name, scores] of Object.entries({
    "Shipped model": want,
    "Grammar rule": want.baselines["grammar rule"],
  })) {
    await expect(line(page, "Scores", name).getByRole("cell")).toHaveText(
      ["bleu4", "meteor", "rougeL", "dpts"].map(
        (metric) => `${points(scores[metric])} ${scores[`${metric}Interval`].map(points).join(" to ")}`,
      ),
    );
  }
  await expect(card(page, "Scores")).not.toContainText("published");
  expect(tableOf(await savedText(page, "Save “Scores” as CSV"))[1]).toContain(points(want.bleu4));
  expect(await savedText(page, "Save “BLEU-4 with intervals” as SVG")).toContain(`>${points(want.bleu4)}<`);
  const written = card(page, "Worst rows").locator(".written");
  await expect(written).toHaveText(want.worst.map(({ question }) => question));

  const [slice] = want.slices;
  await line(page, "Slices", slice.name).getByRole("button").click();
  await expect(card(page, "Worst rows").getByRole("button", { pressed: true })).toHaveText(slice.name);
  await expect(written).toHaveCount(Math.min(20, slice.rows));
  const worst = await written.first().textContent();
  await button(page, "Compare trees").first().click();
  await expect(page.getByRole("textbox", { name: "First question" })).toHaveValue(worst);
  await page.goBack();
  await button(page, "Open in Ask").first().click();
  expect(await triples(page).inputValue()).toContain(slice.name);
});

test("a joint model joins the table with its parts, and a model can be left out", async ({ page }) => {
  await openEvaluate(page);
  await openModel(page, "joint", await toyModel({ system: "joint", steps: 5 }));
  await expect(line(page, "Scores", "joint.safetensors, oracle")).toContainText("sees the answer key");
  await page.getByRole("group", { name: "Models" }).getByLabel("Shipped model").uncheck();
  await expect(card(page, "Scores")).not.toContainText("Shipped model");
});

test("raters' blind sheets give each system's mean, after a reload too", async ({ page }) => {
  await openEvaluate(page);
  await page.getByLabel("Criteria").selectOption("joint");
  const saved = async (name) => tableOf(await savedText(page, name));
  const [[header, ...items], key] = [await saved(/Rating sheet/), await saved(/Rating key/)];
  expect(JSON.stringify([header, items])).not.toMatch(/Shipped|gold|rule|templates/);
  const isGold = (item) => key.some(([own, system]) => own === item && system === "gold question");
  const rated = (gold) => [header, ...items.map((cells) => [...cells.slice(0, 4), isGold(cells[0]) ? gold : 1, 3])];

  await page.reload();
  await importSheets(page, [rated(5), rated(7)]);
  await expect(page.getByRole("alert")).toContainText("relevance is “7”");
  await expect(card(page, "Ratings")).toContainText("No ratings yet");
  await importSheets(page, [rated(5).slice(0, 4)]);
  await expect(card(page, "Ratings")).toContainText("1 rater");
  await importSheets(page, [rated(5), rated(5)]);
  await expect(card(page, "Ratings")).toContainText("ratings are here already");
  await expect(card(page, "Last action")).toContainText("later sheet");
  await expect(card(page, "Ratings")).toContainText("1 rater");
  await importSheets(page, [key.slice(0, 3)]);
  await expect(card(page, "Ratings")).toContainText("differs from the stored one");
  await expect(line(page, "Ratings", "gold question")).toContainText("5.00");
  await button(page, "Use the imported key").click();
  await expect(page.getByRole("alert")).toContainText("key does not have");
  const undoButton = card(page, "Last action").getByRole("button", { name: "Undo" });
  await undoButton.click();
  await dropFiles(page, [{ name: "second.csv", text: Papa.unparse(rated(4), { delimiter: ";" }) }]);
  await expect(card(page, "Ratings")).toContainText("2 raters");
  await expect.poll(() => storedKeys(page, "ratings")).toHaveLength(2);
  await page.reload();
  await expect(line(page, "Ratings", "gold question").getByRole("cell")).toHaveText([/^4\.50/, /^3\.00/]);
  await expect(line(page, "Ratings", "Agreement").getByRole("cell")).toHaveText([/^0\.9\d/, "–"]);
  await button(page, "Remove second.csv").click();
  await expect(card(page, "Ratings")).toContainText("1 rater");
  await undoButton.click();
  await expect(card(page, "Ratings")).toContainText("2 raters");
  await expect.poll(() => storedKeys(page, "ratings")).toHaveLength(2);
  await button(page, "Remove second.csv").click();
  await expect(line(page, "Ratings", "gold question")).toContainText("5.00");
  await expect.poll(() => storedKeys(page, "ratings")).toHaveLength(1);
  await page.reload();
  await expect(card(page, "Ratings")).toContainText("1 rater");
});

test("facts alone cannot be scored, and long work waits for a click and can be cancelled", async ({ page }) => {
  await openEvaluate(page, [{ name: "facts.txt", text: "Ada | job | writer" }]);
  await expect(page.getByText("Scoring needs questions")).toBeVisible();

  const rows = Array.from({ length: 3001 }, (_, i) => `Ada ${i}\tjob\twriter\tWhat does Ada ${i} do?`);
  await openEvaluate(page, [FILES[0], { name: "test.tsv", text: rows.join("\n") }]);
  // Scoring ends with the parser, which never arrives.
  await page.context().route("**/parser.bin", () => {});
  await button(page, "Score 1 model on 3,001 rows").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(button(page, "Score 1 model on 3,001 rows")).toBeVisible();
});
