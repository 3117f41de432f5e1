import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** A test also fails if the page throws or logs an error. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await run(page);
    expect(errors).toEqual([]);
  },
});

export const triples = (page: Page) => page.getByRole("textbox", { name: "Triples" });
export const question = (page: Page) => page.getByRole("status", { name: "Question" });
export const deviceButton = (page: Page) => page.getByRole("button", { name: /^Device:/ });
export const runState = (page: Page) => page.getByRole("status", { name: "State of the run" });
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const modelItem = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
export const listedRows = (page: Page) => page.locator(".row-list").getByRole("button");

/** The value of a headline figure, by its label. */
export const figure = (page: Page, label: string) => page.locator(`.stats dt:text-is("${label}") + dd`);

export async function openView(page: Page, title: string) {
  await page.getByRole("navigation").getByRole("link", { name: title }).click();
  await expect(page.getByRole("heading", { level: 1, name: title })).toBeVisible();
}

/** For a text that goes away by itself, which polling from outside the page might miss. */
export async function expectShownBy(page: Page, text: string, action: () => Promise<void>) {
  const watch = await page.evaluateHandle((text) => {
    const watch = { seen: false };
    const observer = new MutationObserver(() => (watch.seen ||= document.body.innerText.includes(text)));
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return watch;
  }, text);
  await action();
  await expect.poll(() => watch.evaluate(({ seen }) => seen), `“${text}” is shown`).toBe(true);
}

/** Charts take a new width a frame after the window does. */
export const expectNoSidewaysScroll = (page: Page) =>
  expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

export interface TextFile {
  name: string;
  text: string;
}

export async function dropFiles(page: Page, files: TextFile[]) {
  await expect(page.getByRole("main")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const { name, text } of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  await expect(page.getByText("Drop data files")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** PathQuestion if KTG_DATA names the public data, and the starter set otherwise. `every` keeps one line in so many. */
export function questionFiles(every = { pathQuestion: 1, starter: 1 }): TextFile[] {
  const data = process.env.KTG_DATA;
  return ["train", "valid", "test"].map((split) => {
    const path = data ? join(data, "pathquestion/standard", `${split}.txt`) : `public/starter/${split}.jsonl`;
    const lines = readFileSync(path, "utf8").trimEnd().split("\n");
    const kept = lines.filter((_, index) => index % (data ? every.pathQuestion : every.starter) === 0);
    return { name: basename(path), text: kept.join("\n") };
  });
}

export async function fillSettings(page: Page, settings: Record<string, number>) {
  for (const [label, value] of Object.entries(settings))
    await page.getByLabel(label, { exact: true }).fill(String(value));
}

/** The newest value of a curve, as its legend shows it. */
export async function latestValue(page: Page, chart: string, series: string): Promise<number> {
  const entry = card(page, chart).getByRole("listitem").filter({ hasText: series }).locator("b");
  await expect(entry).toHaveText(/\d/);
  return Number(await entry.textContent());
}

export async function stepOnce(page: Page) {
  await button(page, "Step").click();
  await expect(figure(page, "Updates")).toHaveText("1");
  await expect(runState(page)).toContainText("Paused");
}

/** Presses Train or Resume, and waits for the run to end well. */
export async function trainToEnd(page: Page) {
  const before = (await runState(page).textContent())!;
  await page.getByRole("button", { name: /^(Train|Resume)$/ }).click();
  await expect(runState(page)).not.toHaveText(before);
  await expect(runState(page)).toContainText(/Finished|Stopped/, { timeout: 200_000 });
  expect(await page.getByRole("alert").allTextContents()).toEqual([]);
}

export const TINY_RUN = { Width: 16, "Batch size": 16, "Learning rate": 0.01, Epochs: 1 };

/** Clicks a button that saves a file, and returns the file's text. */
export async function savedText(page: Page, buttonName: string | RegExp): Promise<string> {
  const saving = page.waitForEvent("download");
  await button(page, buttonName).click();
  return readFileSync(await (await saving).path(), "utf8");
}
