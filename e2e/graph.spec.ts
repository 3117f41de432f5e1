import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import {
  button,
  card,
  dropFiles,
  expect,
  expectNoSidewaysScroll,
  figure,
  openView,
  question,
  savedText,
  test,
} from "./page.ts";

const answer = (page: Page) => page.getByRole("status", { name: "Answer" });
const source = (page: Page) => page.getByRole("status", { name: "Open graph" });
const edge = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });
const search = (page: Page) => page.getByRole("combobox", { name: "Find an entity" });
const results = (page: Page) => page.getByRole("listbox", { name: "Entities" }).getByRole("option");

async function centreOn(page: Page, name: string) {
  await search(page).fill(name);
  await search(page).press("Enter");
  await expect(page.getByRole("group", { name: `Facts about ${name}` })).toBeVisible();
}

function bigClub() {
  const members = Array.from({ length: 50_000 }, (_, i) => `Club | member | Fan ${i}\nFan ${i} | lives in | Oslo`);
  return { name: "club.txt", text: [...members, "Club | founded | 1899"].join("\n") };
}

test.beforeEach(async ({ page }) => {
  await page.goto("/#graph");
  await expect(question(page)).toHaveText(/^Who .*\?$/);
});

test("opens on the starter graph, with a question and its neighbourhood", async ({ page }) => {
  await expect(answer(page)).toHaveText("Pierre Curie unique in this graph");
  await expect(question(page)).toHaveText(
    "Who was born in Paris and has a child who received the Nobel Prize in Chemistry?",
  );
  await expect(figure(page, "Filtered Hits@10")).toHaveText(/\d+%/);
  const first = await question(page).textContent();
  await button(page, "Suggest another").click();
  await expect(question(page)).not.toHaveText(first!);
  const neighbour = page.getByRole("list", { name: "Nearest to" }).getByRole("button", { name: "Marie Curie" });
  await expect(neighbour).toBeVisible();
  for (const name of ["Centre graph", "Nearest entities"]) {
    expect(await savedText(page, `Save “${name}” as SVG`)).toContain(">Marie Curie</text>");
  }
  await neighbour.press("Enter");
  await expect(answer(page)).toContainText("Marie Curie");
  await openView(page, "Data");
  await openView(page, "Graph");
  await expect(answer(page)).toContainText("Marie Curie");
});

test("clicked edges make direct, chain and shared-value constraints", async ({ page }) => {
  await centreOn(page, "Niels Bohr");
  await button(page, "Clear").click();
  await expect(question(page)).toBeEmpty();
  await edge(page, "Aage Bohr, profession, physicist").click();
  await expect(question(page)).toHaveText("Who has a child who works as a physicist?");
  await edge(page, "Niels Bohr, profession, physicist").click();
  await expect(question(page)).toHaveText("Who works as a physicist and has a child in the same profession?");
  await expect(page.getByRole("group", { name: "Other answers" }).getByRole("button")).toHaveText([
    "J. J. Thomson",
    "William Henry Bragg",
  ]);
  await expect(card(page, "More like it")).toContainText("Who works as a composer and has a child in the same");
  await edge(page, "Niels Bohr, place of birth, Copenhagen").click();
  await expect(answer(page)).toContainText("unique");
  await edge(page, "Niels Bohr, date of birth, 1885").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(3);
});

test("the keyboard chooses edges and moves the centre", async ({ page }) => {
  await button(page, "Clear").click();
  await page.getByLabel("Second hop").focus();
  for (const key of ["Tab", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(question(page)).toHaveText("Who was born in 1859?");
  for (const key of ["Home", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(question(page)).toContainText("Which city");
  await expect(page.getByRole("checkbox").first()).toBeFocused();
});

test("a misspelt name gets the nearest ones", async ({ page }) => {
  await search(page).fill("Einstien");
  await expect(page.getByText("No entity has this name")).toBeVisible();
  await results(page).first().click();
  await expect(answer(page)).toContainText("Albert Einstein");
});

test("a dropped file opens here, with namesakes apart and markup as text", async ({ page }) => {
  const rows = ["p1,Jo <b>Park</b>,born in,Oslo", "p2,Jo <b>Park</b>,born in,Oslo", "p3,Al,,Lima"];
  await dropFiles(page, [{ name: "people.csv", text: ["subject_id,subject,relation,object", ...rows].join("\n") }]);
  await expect(question(page)).toHaveText("Who was born in Oslo?");
  await expect(page.getByText("Drop data files")).toBeHidden();
  await expect(page.getByText("1 row could not be read")).toBeVisible();
  await expect(page.getByRole("group", { name: "Other answers" })).toHaveText("Jo <b>Park</b> (p2)");
  await search(page).fill("jo");
  await expect(results(page)).toHaveText([/p1/, /p2/]);
  await expect(page.getByRole("main").locator("b")).toHaveCount(0);
});

test("the data set that Data has loaded is the graph", async ({ page }) => {
  await openView(page, "Data");
  await dropFiles(page, [{ name: "rivers.txt", text: "Rhine | flows through | Basel" }]);
  await expect(page.getByRole("main")).toContainText("Rhine");
  await openView(page, "Graph");
  await expect(question(page)).toHaveText("What flows through Basel?");
});

test("a link keeps the centre", async ({ page }) => {
  await centreOn(page, "Dracula");
  await expect(page).toHaveURL(/entity=Dracula/);
  await page.reload();
  await expect(answer(page)).toContainText("Dracula");
});

test("one click trains a joint model on a graph with no questions, and shows the selector's candidates", async ({
  page,
}) => {
  const facts = Array.from({ length: 12 }, (_, i) => `Fan ${i} | place of birth | Town ${i % 3}`);
  await dropFiles(page, [{ name: "fans.txt", text: facts.join("\n") }]);
  await expect(source(page)).toContainText("12 triples");
  await button(page, "Train a joint model").click();
  const candidates = page.getByRole("list", { name: "Candidates" }).locator(".candidate");
  await expect(candidates).toHaveText([
    /^Mined template picked100.0Where is the place of birth of Fan 0\?$/,
    /^Network \d/,
  ]);
  expect(await savedText(page, "Save “Selector” as SVG")).toContain(">picked · 100.0</text>");
});

test("a picked file that cannot be used gets a message and leaves the graph open", async ({ page }) => {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open your graph").click();
  await (await chooser).setFiles({ name: "empty.csv", mimeType: "text/csv", buffer: Buffer.from("") });
  await expect(page.getByRole("alert")).toContainText("empty.csv");
  await centreOn(page, "Dracula");
  await expect(question(page)).toContainText("Which novel");
});

test("50,000 neighbours give a small picture, and the page answers while TransE trains", async ({ page }) => {
  await dropFiles(page, [bigClub()]);
  await expect(source(page)).toContainText("100,001 triples");
  await expect(page.getByRole("checkbox")).toHaveCount(30);
  await expect(edge(page, "Club, founded, 1899")).toBeVisible();

  await page.getByLabel("Epochs").fill("10000");
  await button(page, "Train TransE").click();
  await expect(page.getByText(/Epoch ([2-9]|\d\d+) of 10000/)).toBeVisible();
  await centreOn(page, "Oslo");
  await page.getByRole("group", { name: "Named by" }).getByRole("button", { name: "Fan 3" }).click();
  await expect(answer(page)).toContainText("49,999 other answers");
  expect(await page.getByRole("main").locator("*").count()).toBeLessThan(500);
  await button(page, "Cancel").click();

  await page.getByLabel("Epochs").fill("1");
  await button(page, "Train TransE").click();
  await expect(card(page, "TransE neighbourhood")).toContainText("500 held-out triples");
  await button(page, "Use the starter graph").click();
  await expect(card(page, "TransE neighbourhood")).toContainText("35 held-out triples");
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
] as const) {
  test(`long names fit, with no serious violation: ${colorScheme}, ${width} pixels wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const [a, b, c, relation] = ["a", "b", "東", "r"].map((letter) => letter.repeat(300));
    await dropFiles(page, [{ name: "long.txt", text: `${a} | ${relation} | ${b}\n${b} | ${relation} | ${c}` }]);
    await expect(source(page)).toContainText("2 triples");
    await page.getByLabel("Second hop").selectOption("all");
    await expect(page.getByRole("checkbox")).toHaveCount(2);
    await search(page).click();
    await expect(results(page)).toHaveCount(3);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    await expectNoSidewaysScroll(page);
    const overflow = (svg: SVGSVGElement) => svg.getBBox().width - svg.clientWidth;
    await expect.poll(() => page.locator(".centre-chart").evaluate(overflow)).toBeLessThanOrEqual(0);
  });
}
