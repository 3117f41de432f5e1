import type { Page } from "@playwright/test";
import Papa from "papaparse";
import { generateHere, openModel, shippedModel, toyModel } from "./models.ts";
import { button, card, expect, question, savedText, test } from "./page.ts";

const PATH = "Ada Quill | spouse | Bo Marsh | employer | Corvid Works";

const picture = (page: Page, name: string) => page.getByRole("img", { name });
const words = (page: Page) => page.getByRole("group", { name: "Words", exact: true }).getByRole("button");

const numbers = (marks, attribute: string) =>
  marks.evaluateAll((all, name) => all.map((mark) => Number(mark.getAttribute(name))), attribute);

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

/** A step's attention in the order of the path. */
const attentionOf = ({ entityAttention, relationAttention }) =>
  entityAttention.flatMap((weight, index) => [weight, relationAttention[index] ?? []].flat());

async function expectAttention(page: Page, trace) {
  const rows = attentionOf(trace[0]).flatMap((_, row) => trace.map((step) => attentionOf(step)[row]));
  const cells = picture(page, "Attention over the path").locator("rect.typed");
  await expect.poll(() => numbers(cells, "fill-opacity")).toEqual(near(rows));
}

test.beforeEach(async ({ page }) => {
  await page.goto(`/#ask?${new URLSearchParams({ triples: PATH })}`);
  await expect(question(page)).toContainText("Ada Quill");
});

test("every mark of the pictures, and of their saved files, has its value in the model's trace", async ({ page }) => {
  const { trace, beamTree, ...expected } = await generateHere(shippedModel(), PATH);
  await expect(question(page)).toHaveText(expected.question);
  await expect(page.locator(".question-details dd")).toHaveText(["Corvid Works", ...expected.alternatives]);
  await expectAttention(page, trace);

  const heights = await numbers(picture(page, "Word-type distribution").locator("[clip-path] rect"), "height");
  const whole = heights.slice(0, 4).reduce((a, b) => a + b);
  const types = trace.flatMap(({ head, types: { entity, relation, ordinary } }) => {
    const none = head?.at(-1).probability ?? 1;
    return [1 - none, none * entity, none * relation, none * ordinary];
  });
  expect(heights.map((height) => height / whole)).toEqual(near(types));

  const tracks = await numbers(picture(page, "Copy gates").locator("rect.track"), "width");
  const bars = await numbers(picture(page, "Copy gates").locator("rect.typed"), "width");
  expect(bars.map((width, index) => width / tracks[index >> 1])).toEqual(
    near([
      ...trace.flatMap(({ shares }) => [shares.entity, shares.relation]),
      ...trace.flatMap(({ gate }) => [gate, 1 - gate]),
    ]),
  );

  const links = picture(page, "The path, linked").locator(".attention-link");
  const linkWeights = async () => (await numbers(links, "stroke-width")).map((width) => width / 10);
  await words(page).nth(1).focus();
  await expect.poll(linkWeights).toEqual(near(attentionOf(trace[1])));
  await words(page).nth(3).hover();
  await expect.poll(linkWeights).toEqual(near(attentionOf(trace[3])));

  const csv = await savedText(page, "Save “How it was written” as CSV");
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data.map((line) => line.word)).toEqual(trace.map(({ text }) => text));
  expect(data.map((line) => Number(line.probability))).toEqual(near(trace.map(({ probability }) => probability)));

  const saved = Papa.parse(await savedText(page, "Save “Questions” as CSV"), { header: true, skipEmptyLines: true });
  expect(saved.data.map((line) => line.question)).toEqual([expected.question, ...expected.alternatives]);

  await button(page, "Show the tree").click();
  const tree = picture(page, "The beam as a tree");
  await expect(tree.locator("rect")).toHaveCount(beamTree.length);
  const chosen = await tree.locator("[data-fate=chosen] text.strong").allTextContents();
  expect(chosen.toReversed()).toEqual(trace.map(({ text }) => text));

  // The saved figure, opened alone, has the page's marks in the page's colours.
  const fills = (rects) => rects.evaluateAll((all) => all.map((rect) => getComputedStyle(rect).fill));
  const onPage = await fills(picture(page, "Attention over the path").locator("rect"));
  const svg = await savedText(page, "Save “How it was written” as SVG");
  expect(svg).not.toMatch(/var\(|class=|color\(/);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  expect(await fills(picture(page, "Attention over the path").locator("rect"))).toEqual(onPage);
  await expect(page.locator("text", { hasText: /^interrogative$/ })).toBeVisible();
});

test("a word is forced from the keyboard, and the rest is written again", async ({ page }) => {
  const before = await generateHere(shippedModel(), PATH);
  const { alternatives } = before.trace[1];
  const rank = alternatives[1].token === before.trace[1].token ? 2 : 1;
  const after = await generateHere(shippedModel(), PATH, { forced: [before.trace[0].token, alternatives[rank].token] });

  await words(page).nth(1).press("Enter");
  const others = page.getByRole("group", { name: "Other words" });
  await expect(others.locator("bdi")).toHaveText(alternatives.map(({ text }) => text));
  for (let moved = 0; moved < rank; moved++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(question(page)).toHaveText(after.question);
  await expect(page.locator("dt:text('Before changes') + dd")).toHaveText(before.question);
  await page.keyboard.press("Escape");
  await expect(words(page).nth(1)).toBeFocused();

  await expect(page).toHaveURL(/start=/);
  await page.reload();
  await expect(question(page)).toHaveText(after.question);
  await button(page, "Let the model choose").click();
  await expect(question(page)).toHaveText(before.question);
});

test("an ablated model and the joint model show the parts that they have, alone and side by side", async ({ page }) => {
  const untyped = await toyModel({ without: ["types", "knowledge"] });
  await openModel(page, "untyped", untyped);
  await expect(page.getByText("trained without word types")).toBeVisible();
  await expectAttention(page, (await generateHere(untyped, PATH)).trace);
  await expect(picture(page, "Word-type distribution")).toHaveCount(0);
  await expect(picture(page, "Copy gates")).not.toContainText("Copied");
  await expect(page.getByRole("checkbox", { name: "Descriptions" })).toBeDisabled();

  await openModel(page, "plain", await toyModel({ system: "joint", variant: "lstm" }));
  await expect(page.getByText("This variant has no attention")).toBeVisible();

  const joint = await toyModel({ system: "joint" });
  const { trace, selection, ...expected } = await generateHere(joint, PATH);
  await openModel(page, "joint", joint);
  await expectAttention(page, trace);
  await expect(picture(page, "Copy gates")).toHaveCount(0);
  const candidates = page.getByRole("table", { name: "The selector’s candidates" }).getByRole("row");
  await expect(candidates).toContainText([selection.template.question, selection.network.question]);
  await expect(candidates.filter({ hasText: "chosen" })).toContainText(new RegExp(`^${selection.winner}`, "i"));

  await page.getByLabel("Compare with").selectOption("Shipped model");
  await expect(question(page)).toHaveText(expected.question);
  const shipped = await generateHere(shippedModel(), PATH);
  await expect(page.getByRole("status", { name: "Comparison" })).toHaveText(shipped.question);
  await expect(card(page, "How it was written: Shipped model").getByRole("img", { name: "Copy gates" })).toBeVisible();
});
