import Papa from "papaparse";
import { button, expect, expectShownBy, openView, question, savedText, test, triples } from "./page.ts";

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await expect(question(page)).toHaveText(/Marie Curie.*\?$/);
});

test("opens with an example answered, and a column for each of its words", async ({ page }) => {
  const buttons = page.getByRole("group", { name: "Words" }).getByRole("button");
  await expect(buttons.first()).toBeVisible();
  const words = await buttons.evaluateAll((all) => all.map(({ title }) => title));
  const letters = (text: string) => text.replaceAll(" ", "").toLowerCase();
  expect(letters(words.join(""))).toBe(letters((await question(page).textContent())!));
  await button(page, "Equation").first().click();
  await expect(page.getByRole("group", { name: "Equation" }).locator(".katex")).toContainText("softmax");
});

test("the question follows each keystroke, and the last one wins", async ({ page }) => {
  await triples(page).fill(" | place of birth | Lisbon");
  await triples(page).press("Home");
  for (const [index, key] of [..."Zyx"].entries()) {
    await triples(page).press(key);
    await expect(question(page)).toContainText("Zyx".slice(0, index + 1));
  }
  await triples(page).pressSequentially("wv Quillfeather the Third");
  await expect(question(page)).toContainText("Zyxwv Quillfeather the Third");
});

test("knowledge that is edited or switched off reaches the model", async ({ page }) => {
  const drawn = () => page.getByRole("img", { name: "Word-type distribution" }).innerHTML();
  const original = await drawn();
  await page.getByLabel("Type of Paris").fill("");
  await expect.poll(drawn).not.toBe(original);
  const withoutType = await drawn();
  await page.getByLabel("Type of Paris").fill("city");
  await expect.poll(drawn).toBe(original);
  await page.getByLabel("Answer’s type").uncheck();
  await expect.poll(drawn).toBe(withoutType);
  await page.getByLabel("Descriptions").uncheck();
  await expect.poll(drawn).not.toBe(withoutType);
});

test("the subject is described on request, or the page says why not", async ({ page }) => {
  await page.getByLabel("Describe the subject").check();
  await expect(question(page)).toContainText("Marie Curie, a physicist and chemist");
  await page.getByLabel("Description of Marie Curie").fill("scientist in Paris");
  await expect(page.getByText("name no other entity of the path")).toBeVisible();
  await expect(question(page)).not.toContainText("Paris");
});

test("a copied link restores the triples, their knowledge and the switches", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const text = "R&D #1 + 50% | located in | Łódź?";
  await triples(page).fill(text);
  await page.getByLabel("Description of R&D #1 + 50%").fill("a small lab");
  await page.getByLabel("Describe the subject").check();
  await page.getByLabel("Answer’s name").uncheck();
  await expect(page.getByText("Before changes")).toBeVisible();
  await openView(page, "Data");
  await page.goBack();
  await expect(question(page)).toContainText("a small lab");
  const asked = await question(page).textContent();
  await expectShownBy(page, "Link copied", () => button(page, "Copy a link to this view").click());
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("Curie");

  await button(page, "A film").click();
  await expect(page).toHaveURL(/Spirited/);
  await page.goto(link);
  await expect(triples(page)).toHaveValue(text);
  await page.reload();
  await expect(question(page)).toHaveText(asked!);
  await expect(page.getByLabel("Answer’s name")).not.toBeChecked();
});

test("a line that cannot be read gets a message and no stale question", async ({ page }) => {
  await triples(page).fill("Washington, D.C., capital of, USA");
  await expect(page.getByRole("alert")).toContainText("|");
  await expect(question(page)).toBeEmpty();
  await triples(page).fill("Washington, D.C. | capital of | USA");
  await expect(question(page)).toContainText("Washington, D.C.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await triples(page).fill("");
  await expect(question(page)).toBeEmpty();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("lines that do not chain are asked one by one", async ({ page }) => {
  await triples(page).fill("Dune | author | Frank Herbert\nNile | mouth | Mediterranean Sea");
  await expect(question(page)).toContainText("Dune");
  await page.getByRole("group", { name: "Paths" }).getByRole("button", { name: "Nile" }).click();
  await expect(question(page)).toContainText("Nile");
});

test("markup, formulas, long labels, other scripts and five hops stay what they are", async ({ page }) => {
  for (const label of ["東京タワー", "برج خليفة", "Ελλάδα 🇬🇷", "x".repeat(300)]) {
    await triples(page).fill(`${label} | located in | ${label}2`);
    await expect(question(page)).toContainText(label);
  }
  await triples(page).fill("Ann | spouse | B | parent | C | employer | D | founder | E | birthPlace | F");
  await expect(page.getByLabel(/^Description of/)).toHaveCount(6);
  await expect(question(page)).toHaveText(/Ann.*\?$/);

  const label = `=A1 <img src=x onerror=alert(1)> &amp; <b>B</b>`;
  await triples(page).fill(`${label} | author | C\u0007`);
  await expect(question(page)).toContainText(label);
  await expect(page.getByRole("group", { name: "Words" }).getByRole("button", { name: label })).toBeVisible();
  await expect(page.getByRole("main").locator("img, b")).toHaveCount(0);
  const { data } = Papa.parse(await savedText(page, "Save “How it was written” as CSV"));
  expect(data.map(([word]) => word)).toContain(`'${label}`);
  const svg = await savedText(page, "Save “How it was written” as SVG");
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(page.locator("img, b, parsererror")).toHaveCount(0);
  expect(await page.locator("title").allTextContents()).toContain(label);
});
