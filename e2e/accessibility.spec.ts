import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import {
  button,
  card,
  expect,
  expectNoSidewaysScroll,
  fillSettings,
  question,
  stepOnce,
  test,
  TINY_RUN,
  trainToEnd,
  triples,
} from "./page.ts";

/** In the light theme on a wide screen, and in the dark one on a phone. */
async function expectAccessible(page: Page) {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectNoSidewaysScroll(page);
    // The legacy mode differs only for frames, of which the page has none, and opens no second tab.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
  }
}

/** Brings each view to where it shows the most. */
const VIEWS = {
  async ask(page: Page) {
    await button(page, "Take the five-minute tour").click();
    await expect(question(page)).toContainText("Brazil");
    await triples(page).fill(`${"x".repeat(300)} | ${"y".repeat(300)} | 東京`);
    await button(page, "Show the tree").click();
    await page.getByRole("button", { name: /^x{300}: entity word/ }).click();
    await expectAccessible(page);
    await triples(page).fill("half | typed");
    await expect(page.getByRole("alert")).toBeVisible();
  },
  async data(page: Page) {
    await expect(card(page, "Rows").getByRole("button").first()).toBeVisible();
  },
  async train(page: Page) {
    await fillSettings(page, TINY_RUN);
    await stepOnce(page);
    await expectAccessible(page);
    await trainToEnd(page);
  },
  async grammar(page: Page) {
    await expect(page.locator("svg.chart").first()).toBeVisible();
  },
  async graph(page: Page) {
    await expect(page.locator("svg.chart").first()).toBeVisible();
  },
  async evaluate(page: Page) {
    await expect(card(page, "Worst rows")).toBeVisible();
  },
  async speed() {},
};

for (const [view, fill] of Object.entries(VIEWS)) {
  test(`${view}: no serious violation in either theme, and no sideways scroll`, async ({ page }) => {
    await page.goto(`/#${view}`);
    await expect(page.getByRole("heading", { level: 1, name: view })).toBeVisible();
    await expect(page.getByRole("navigation").getByRole("link")).toHaveText(Object.keys(VIEWS), { ignoreCase: true });
    await fill(page);
    await expectAccessible(page);
  });
}

test("the chosen theme outlasts a reload", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await page.goto("/");
  const light = await background();
  await button(page, "Switch to the dark theme").click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.reload();
  await expect(button(page, "Switch to the light theme")).toBeVisible();
  expect(await background()).toBe(dark);
});
