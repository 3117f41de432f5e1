import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { wikidataReply } from "../src/data/testing/wikidataMock.ts";
import { mockHosts } from "./mockHosts.ts";
import { button, card, dropFiles, expect, expectNoSidewaysScroll, openView, test } from "./page.ts";
import { readStoredReviews, storedKeys } from "./storage.ts";

test.use({ serviceWorkers: "block" });

const MARKUP = "<img src=x onerror=alert(1)>";
const PEOPLE = {
  name: "people.csv",
  text: `subject,relation,object,subject_description
Jo Park,place of birth,Oslo,Norwegian cellist
Jo Park,place of birth,Lima,Peruvian sprinter
Ann of Kent,place of birth,Kent,
Ann of Kent,child,Bo,
Ann of Kent,child,Cy,
${MARKUP},author,=1+1,
C#,developer,Microsoft,`,
};

const pairs = (page: Page) => page.getByRole("list", { name: "Pairs" }).getByRole("listitem");
const questionFor = (page: Page, path: string) => page.getByRole("textbox", { name: `Question for ${path}` });
const outcome = (page: Page) => page.getByRole("status", { name: "Generation" });
const source = (page: Page) => page.getByRole("status", { name: "Open graph" });
const graphWorker = (page: Page) => page.workers().findLast((worker) => worker.url().includes("graph.worker"))!;

async function generate(page: Page, count: number) {
  await button(page, "Generate").click();
  await expect(outcome(page)).toContainText(`Generated ${count} pair`);
}

async function exported(page: Page, format: string): Promise<string> {
  await page.getByLabel("Format").selectOption(format);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

test.beforeEach(async ({ page }) => {
  await page.goto("/#graph?tab=generate");
  await expect(source(page)).toContainText("Starter graph");
});

test("a dropped graph becomes pairs, with namesakes apart, leaks flagged and labels as text", async ({ page }) => {
  await dropFiles(page, [PEOPLE]);
  await expect(source(page)).toContainText("7 triples");
  await generate(page, 6);
  await expect(questionFor(page, "Jo Park").first()).toHaveValue(/Jo Park, a Norwegian cellist/);
  await expect(pairs(page).nth(3)).toContainText("Bo · Cy");
  await expect(pairs(page).nth(4)).toContainText(`${MARKUP} › author › =1+1`);
  await expect(page.getByRole("main").locator("img")).toHaveCount(0);
  await page.getByRole("button", { name: /^Flagged/ }).click();
  await expect(pairs(page)).toHaveText([/leaks answer.*Kent/]);

  expect(await exported(page, "csv")).toContain(`,'=1+1,'=1+1,${MARKUP},author,'=1+1,`);
  await page.getByLabel("Leave out flagged").check();
  expect((await exported(page, "pathquestion")).trim().split("\n")).toHaveLength(5);
  await expect(card(page, "Export")).toContainText("Saved 5 pairs");

  await page.getByLabel("Hops").selectOption("2");
  await button(page, "Generate").click();
  await expect(page.getByRole("alert")).toContainText("no path of 2 hops");
  for (const [colorScheme, width] of [
    ["light", 360],
    ["dark", 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect(pairs(page)).toHaveCount(1);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

test("reviews survive a reload and generating again, and one click fine-tunes on them", async ({ page }) => {
  const edit = "Whom did Ann of Kent raise?";
  await dropFiles(page, [PEOPLE]);
  await expect(source(page)).toContainText("7 triples");
  await generate(page, 6);
  await questionFor(page, "Ann of Kent › child").fill(edit);
  await page.keyboard.press("Enter");
  await expect(questionFor(page, MARKUP)).toBeFocused();
  await page.keyboard.press("Enter");
  await pairs(page).last().getByRole("button", { name: "Leave out" }).click();
  await expect(page.getByRole("button", { name: "Left out 1" })).toBeVisible();

  await expect.poll(() => readStoredReviews(page)).toHaveLength(3);
  await expect.poll(() => storedKeys(page, "data")).toEqual([["data", "latest"]]);
  await page.reload();
  await expect(source(page)).toContainText("people");
  await expect(pairs(page)).toHaveCount(3);
  await generate(page, 6);
  await expect(questionFor(page, "Ann of Kent › child")).toHaveValue(edit);
  const lines = (await exported(page, "jsonl")).trim().split("\n");
  expect(lines).toHaveLength(5);
  expect(JSON.parse(lines[3])).toMatchObject({ question: edit, answers: ["Bo", "Cy"], reviewed: true });

  await button(page, "Fine-tune on 2 questions").click();
  await expect(page.getByRole("status", { name: "Fine-tuning" })).toContainText("Run 1 has learnt");
  await expect(page.getByLabel("Model", { exact: true }).locator(":checked")).toHaveText("Run 1");
  await button(page, "Generate with Run 1").click();
  await expect(button(page, "Generate with Run 1")).toBeEnabled();
  await expect(outcome(page)).toContainText("Generated 6 pairs");
  await expect(questionFor(page, "Ann of Kent › child")).toHaveValue(edit);
  await openView(page, "Train");
  await expect(page.getByLabel("Data set").locator(":checked")).toHaveText("Reviews of people");
  await expect(page.getByText(/parameters · 2 rows/)).toBeVisible();
  await expect(card(page, "BLEU-4")).toContainText("No validation rows");
  await openView(page, "Graph");
  await expect(pairs(page)).toHaveCount(6);

  await button(page, "Forget reviews").click();
  await expect(button(page, "Reviewed 0")).toBeVisible();
  await expect.poll(() => readStoredReviews(page)).toEqual([]);
  await page.reload();
  await expect(source(page)).toContainText("people");
  await expect(card(page, "Review")).toContainText("Generate, and each question appears here");
});

const createFile = (name: string, ...lines: string[]) => ({
  name,
  text: `subject,relation,object\n${lines.join("\n")}`,
});
const NOVELS = ["Tide,publisher,Gull Press", "Tide,author,Ann", "Ann,born in,Oslo", "Reef,author,Bo"];
const undo = (page: Page) => card(page, "Last action").getByRole("button", { name: "Undo" }).click();

async function openGraph(page: Page, name: string, lines: string[]) {
  await dropFiles(page, [createFile(`${name}.csv`, ...lines)]);
  await expect(source(page)).toContainText(new RegExp(`^${name}\\s*${lines.length} triples`));
}

test("reviews and settings belong to one graph in all its versions, and every tab exports them", async ({ page }) => {
  await openGraph(page, "titles", NOVELS);
  await page.getByLabel("Hops").selectOption("1,2");
  await generate(page, 5);
  await questionFor(page, "Tide › publisher").fill("Who printed Tide?");
  await questionFor(page, "Tide › author › born in").fill("Whence the author of Tide?");
  await expect.poll(() => readStoredReviews(page)).toHaveLength(2);

  await openGraph(page, "titles", ["Tide,publisher,Pixel Works", "Tide,genre,puzzle"]);
  await expect(page.getByLabel("Hops")).toHaveValue("1");
  await generate(page, 2);
  await expect(button(page, "Reviewed 0")).toBeVisible();
  await questionFor(page, "Tide › publisher").fill("Who released Tide?");
  await button(page, "Forget reviews").click();
  await expect.poll(() => readStoredReviews(page)).toHaveLength(2);

  await openGraph(page, "novels", ["Tide,publisher,Tern Press", ...NOVELS.slice(1), "Cove,author,Cy"]);
  await undo(page);
  await expect.poll(() => readStoredReviews(page)).toHaveLength(3);
  await expect(questionFor(page, "Tide › publisher")).toHaveValue("Who printed Tide?");

  const secondTab = await page.context().newPage();
  await secondTab.goto("/#graph?tab=generate");
  await expect(source(secondTab)).toContainText("novels");
  await expect(secondTab.getByLabel("Hops")).toHaveValue("1,2");
  await page.getByLabel("Hops").selectOption("1");
  await generate(page, 5);
  await questionFor(secondTab, "Tide › publisher").fill("Who published Tide first?");
  await expect.poll(async () => JSON.stringify(await readStoredReviews(page))).toContain("Tide first?");
  const csv = await exported(page, "csv");
  expect(csv).toContain("Who published Tide first?");
  expect(csv).toContain("Whence the author of Tide?");
  await expect(questionFor(page, "Tide › publisher")).toHaveValue("Who published Tide first?");
});

test("an edit survives Escape, clearing, Leave out, Revert and Forget reviews", async ({ page }) => {
  await page.getByLabel("Most pairs").fill("1");
  await generate(page, 1);
  const field = pairs(page).getByRole("textbox");
  const original = await field.inputValue();
  await field.fill("Never mind");
  await expect(button(page, "Reviewed 1")).toBeVisible();
  await field.press("Escape");
  await expect(button(page, "Reviewed 0")).toBeVisible();
  await expect(field).toHaveValue(original);

  await field.fill("Mine?");
  await field.blur();
  const actions = [
    () => field.fill("Never mind").then(() => field.press("Escape")),
    () => field.fill("").then(() => field.blur()),
    () =>
      button(page, "Leave out")
        .click()
        .then(() => button(page, "Restore").click()),
    ...["Revert", "Forget reviews"].map((name) => async () => {
      await button(page, name).dblclick();
      await expect(field).toHaveValue(original);
      await undo(page);
    }),
  ];
  for (const act of actions) {
    await act();
    await expect(field).toHaveValue("Mine?");
    await expect.poll(() => readStoredReviews(page)).toMatchObject([{ question: "Mine?" }]);
  }
});

test("descriptions from Wikidata reach the questions, and a review outlasts them", async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await mockHosts(page, (url) => released.then(() => ({ json: wikidataReply(url.searchParams) })));
  await dropFiles(page, [{ name: "ada.txt", text: "Ada Lovelace | father | Byron\nAda Lovelace | born in | London" }]);
  await expect(source(page)).toContainText("2 triples");
  await generate(page, 2);
  await questionFor(page, "Ada Lovelace › father").fill("Whose daughter was Ada?");
  await page.getByRole("link", { name: "Look them up on Wikidata" }).click();
  await expect(button(page, "Look up on Wikidata")).toBeInViewport();
  await button(page, "Look up on Wikidata").click();
  await page.getByRole("link", { name: "Generate questions" }).click();
  await expect(page.getByText("Generating waits for this look-up")).toBeVisible();
  await expect(button(page, "Generate")).toBeDisabled();
  release();
  await page.getByLabel("Describe every subject").check();
  await generate(page, 2);
  await expect(questionFor(page, "Ada Lovelace › born in")).toHaveValue(/Ada Lovelace, an English mathematician/);
  await expect(questionFor(page, "Ada Lovelace › father")).toHaveValue("Whose daughter was Ada?");
});

test("a review that cannot be stored says so, and still counts", async ({ page }) => {
  await page.getByLabel("Most pairs").fill("1");
  await generate(page, 1);
  await graphWorker(page).evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await pairs(page).getByRole("textbox").fill("Mine?");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await exported(page, "csv")).toContain("\nMine?,");
});

test("nothing is generated from the old graph while a new one is opened", async ({ page }) => {
  await expect(button(page, "Generate")).toBeEnabled();
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await page.context().route(/graph\.worker/, (route) => released.then(() => route.continue()));
  await dropFiles(page, [PEOPLE]);
  await expect(page.getByText("Indexing the graph")).toBeVisible();
  await expect(button(page, "Generate")).toBeDisabled();
  release();
  await generate(page, 6);
});

test("a long generation can be read while it runs, and cancelled", async ({ page }) => {
  const facts = Array.from({ length: 4000 }, (_, i) => `Fan ${i} | lives in | Town ${i % 7}`);
  await dropFiles(page, [{ name: "fans.txt", text: facts.join("\n") }]);
  await expect(source(page)).toContainText("4,000 triples");
  // The model is never asked for a second batch, so no machine can finish before Cancel.
  await graphWorker(page).evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    let batches = 0;
    MessagePort.prototype.postMessage = function (message, transfer) {
      if (message?.path?.[0] !== "generateRows" || ++batches < 2) postMessage.call(this, message, transfer);
    };
  });
  await button(page, "Generate").click();
  await page.getByLabel("Search pairs").fill("fan 21");
  await expect(questionFor(page, "Fan 21 ›")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(outcome(page)).toContainText("Stopped");
  await page.getByLabel("Search pairs").fill("");
  await expect(questionFor(page, "Fan 1 ›")).toBeVisible();
  await page.locator(".review-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  const count = Number(await pairs(page).first().getAttribute("aria-setsize"));
  await expect(questionFor(page, `Fan ${count - 1} ›`)).toBeVisible();
  expect(count).toBeLessThan(facts.length);
  expect(await pairs(page).count()).toBeLessThan(30);
});
