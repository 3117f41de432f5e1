import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { shippedModel } from "./models.ts";
import { button, expect, fillSettings, modelItem, question, test, TINY_RUN, trainToEnd, triples } from "./page.ts";
import { storedKeys } from "./storage.ts";

const TRIPLE = "Odile Varga | place of birth | Lisbon";

const ktg = (...args: string[]) =>
  execFileSync(process.execPath, ["dist/cli/ktg.js", ...args], { encoding: "utf8", stdio: "pipe" }).trim();

async function openModel(page: Page, file: string | { name: string; mimeType: string; buffer: Buffer }) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a model").click();
  await (await chooser).setFiles(file);
}

test("a model goes from the page to the command line and back", async ({ page }, testInfo) => {
  const [fromPage, fromCommand] = ["page", "command"].map((name) => testInfo.outputPath(`${name}.safetensors`));
  await page.goto("/#train");
  await fillSettings(page, { ...TINY_RUN, Epochs: 3 });
  await trainToEnd(page);
  const run = modelItem(page, "Run 1");
  const download = page.waitForEvent("download");
  await run.getByRole("button", { name: "Download" }).click();
  await (await download).saveAs(fromPage);

  await run.getByRole("link", { name: "Ask" }).click();
  await triples(page).fill(TRIPLE);
  await expect(question(page)).toHaveText(ktg("generate", "--triple", TRIPLE, "--model", fromPage, "--decode", "beam"));

  ktg("train", "public/starter/train.jsonl", "--from", fromPage, "--steps", "10", "--out", fromCommand);
  await openModel(page, fromCommand);
  await expect(page.getByLabel("Model", { exact: true })).toHaveValue("command.safetensors");
  await expect(question(page)).toHaveText(
    ktg("generate", "--triple", TRIPLE, "--model", fromCommand, "--decode", "beam"),
  );

  await expect.poll(() => storedKeys(page, "models")).toHaveLength(2);
  await page.goto("/#train");
  await page.reload();
  await expect(modelItem(page, "Run 1")).toBeVisible();
  await expect(modelItem(page, "command.safetensors")).toContainText("10 updates");
});

test("a truncated, foreign or newer model file gets its message, and Ask keeps its model", async ({ page }) => {
  const whole = Buffer.from(shippedModel());
  const edited = (from: string, to: string) => Buffer.from(whole.toString("latin1").replace(from, to), "latin1");
  const cases: [string, Buffer, RegExp][] = [
    ["notes", Buffer.from("not a model at all"), /cannot be opened as a model/],
    ["half", whole.subarray(0, whole.length >> 1), /cut short|truncated/],
    ["foreign", edited('"format":"ktg-playground"', '"format":"other-software"'), /another program/],
    ["newer", edited('"version":"1"', '"version":"9"'), /newer ktg-playground/],
  ];
  await page.goto("/");
  for (const [name, buffer, cause] of cases) {
    await openModel(page, { name: `${name}.safetensors`, mimeType: "", buffer });
    await expect(page.getByRole("alert").filter({ hasText: `${name}.safetensors: ` })).toContainText(cause);
  }
  await triples(page).fill(TRIPLE);
  await expect(question(page)).toContainText("Odile Varga");
  await expect(page.getByLabel("Model", { exact: true }).locator("option")).toHaveText(["Shipped model"]);
});
