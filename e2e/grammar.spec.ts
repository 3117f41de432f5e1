import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, card, expect, expectNoSidewaysScroll, figure, openView, savedText, test, triples } from "./page.ts";

const field = (page: Page, name: string) => page.getByRole("textbox", { name });

async function score(page: Page, name: string): Promise<number> {
  await expect(figure(page, name)).toHaveText(/\d/);
  return Number(await figure(page, name).textContent());
}

test("the parser loads only with the view, which opens on a worked example", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const parserFetches = () => fetched.filter((url) => url.endsWith("parser.bin")).length;
  await page.goto("/");
  await expect(triples(page)).toBeVisible();
  expect(parserFetches()).toBe(0);

  await openView(page, "Grammar");
  const dpts = await score(page, "DPTS");
  expect(parserFetches()).toBe(1);
  expect(dpts).toBeGreaterThan(await score(page, "Sentence BLEU"));
  await expect(card(page, "Tree match")).toContainText(/sim 0\.9\d/);
  await expect(card(page, "Tree match")).toContainText(/Not drawn: \d+ weaker pairs/);

  const points = await card(page, "Where the points come from")
    .locator("tr[data-match] td:nth-child(3)")
    .allTextContents();
  await expect(page.locator(".match-link")).toHaveCount(points.length);
  expect(points.reduce((sum, text) => sum + Number(text), 0) / dpts).toBeGreaterThan(0.94);

  await page.locator(".tree-word", { hasText: "movie" }).hover();
  await expect(page.locator('.matches tr[data-active="true"]').first()).toContainText("film");
});

test("the score follows typing, examples and the sliders", async ({ page }) => {
  await page.goto("/#grammar");
  const first = (await score(page, "DPTS")).toFixed(1);
  await page.getByRole("slider", { name: /Depth decay/ }).fill("0.1");
  await expect(figure(page, "DPTS")).not.toHaveText(first);
  await button(page, "Reset decays").click();
  await expect(figure(page, "DPTS")).toHaveText(first);

  await button(page, "Wrong verb").click();
  await expect(card(page, "Tree match")).toContainText("marry");
  expect(await score(page, "DPTS")).toBeLessThan(await score(page, "Sentence BLEU"));

  await field(page, "First question").fill("Who wrote <b>Emma</b>?");
  await field(page, "Second question").fill("who wrote <b>emma</b>");
  await expect(figure(page, "DPTS")).toHaveText("100.0");
});

test("a link restores the questions and the decays, and the picture and the table can be saved", async ({ page }) => {
  await page.goto("/#grammar?a=Who+built+it%3F&b=Who+made+it%3F&mu=0.3&lambda=7");
  await expect(field(page, "Second question")).toHaveValue("Who made it?");
  await expect(page.getByRole("slider", { name: /Depth decay/ })).toHaveValue("0.3");
  await expect(page.getByRole("slider", { name: /Gap decay/ })).toHaveValue("0.4");
  expect(await savedText(page, "Save “Tree match” as SVG")).toContain(">built<");
  expect(await savedText(page, "Save “Where the points come from” as CSV")).toMatch(/\nbuilt,made,\d/);
});

test("an empty or over-long question gets a message, and the view recovers", async ({ page }) => {
  await page.goto("/#grammar");
  await field(page, "First question").fill("");
  await expect(page.getByRole("alert")).toContainText("The first question is empty");
  await expect(figure(page, "DPTS")).toHaveText("–");
  await field(page, "First question").fill("why ".repeat(201));
  await expect(page.getByRole("alert")).toContainText("limit of 200 tokens");
  await field(page, "First question").fill("why ".repeat(200));
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator(".tree-word", { hasText: "why" })).toHaveCount(200);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`accessible at a phone's width, with its equations open: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 800 });
    await page.goto("/#grammar");
    for (const name of ["Tree match", "Scores"])
      await card(page, name).getByRole("button", { name: "Equation" }).click();
    await expect(page.locator(".katex")).toHaveCount(2);
    expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
    await expectNoSidewaysScroll(page);
  });
}
