// These records have the shapes that version 0.1.0 stored. Add to them for a new shape, and never change them.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { button, dropFiles, expect, figure, listedRows, modelItem, openView, test, trainToEnd } from "./page.ts";
import { runRow, updatesDone } from "./runs.ts";

const CHOICE = { by: "subject", seed: 1, files: {} };
const TABLE = [
  ["Ref", "Town", "Person", "Link", "Ask"],
  ["web", "London", "Ada", "born in", "where was Ada born?"],
  ["web", "London", "Bo", "born in", "where was Bo born?"],
];
const LONDON = { label: "London", description: "capital of England", domain: "city", id: "Q21" };
const PEOPLE = {
  name: "people",
  own: true,
  files: [{ name: "people.csv", file: { $file: TABLE.join("\n") } }],
};
const COLUMNS = {
  preview: { rows: TABLE, start: { line: 1, delimiter: "," } },
  fields: ["", "object", "subject", "relation", "question"],
  hasHeader: true,
};
const LINKS = {
  found: { $map: [["London\n", LONDON]] },
  report: { linked: 1, notFound: 2, ambiguous: [], left: 0 },
  choices: { $map: [] },
  total: 3,
  asked: 3,
};

const reviewOf = (label: string, question?: string) => [
  ["reviews", `${label}\nborn in\n`],
  { entities: [{ label }, LONDON], relations: ["born in"], question },
];

function pausedRun() {
  const parts = unzipSync(readFileSync("e2e/fixtures/format-1.ktgrun"));
  const record = JSON.parse(new TextDecoder().decode(parts["run.json"]));
  const { id, name, trainedOn } = record;
  const bytesOf = (part: string) => ({ $bytes: parts[part].toBase64() });
  return Object.entries({
    runs: record,
    models: { id, name, trainedOn, bytes: bytesOf("model.safetensors") },
    checkpoints: bytesOf("checkpoint.safetensors"),
    "run data": bytesOf("data.json"),
  }).map(([shelf, value]) => [[shelf, id], value]);
}

/** Writes the database before the page has opened it. `$file`, `$map` and `$bytes` stand for what JSON lacks. */
async function store(page: Page, records: unknown[]) {
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("/blank");
  await page.evaluate((json) => {
    const records = JSON.parse(json, (_, value) => {
      if (value?.$file) return new File([value.$file], "people.csv");
      if (value?.$bytes) return Uint8Array.fromBase64(value.$bytes);
      return value?.$map ? new Map(value.$map) : value;
    });
    const opening = indexedDB.open("ktg-playground", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("records");
      for (const [key, value] of records) store.put(value, key);
    };
    return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
  }, JSON.stringify(records));
}

test("the data, reviews and run that version 0.1.0 stored open whole", async ({ page }) => {
  const source = { ...PEOPLE, tables: { "people.csv": COLUMNS }, links: LINKS };
  const data = [["data", "latest"], { source, choice: CHOICE }];
  await store(page, [data, reviewOf("Ada", "Whence Ada?"), reviewOf("Bo"), ...pausedRun()]);

  await page.goto("/#data");
  await expect(listedRows(page)).toContainText(["Ada › born in › London", "Bo › born in › London"]);
  await expect(page.getByLabel("Divide", { exact: true })).toHaveValue("subject");
  await expect(page.getByRole("listitem").filter({ hasText: "Answer’s domain" })).toContainText("100%");

  await page.goto("/#graph?tab=generate");
  await expect(page.getByRole("textbox", { name: "Question for Ada" })).toHaveValue("Whence Ada?");
  await expect(button(page, "Left out 1")).toBeVisible();

  await openView(page, "Train");
  await expect(modelItem(page, "Run 1")).toContainText("3 updates");
  await runRow(page, "Run 1").getByRole("button", { name: "Open" }).click();
  await expect(figure(page, "Updates")).toHaveText("3");
  await trainToEnd(page);
  expect(await updatesDone(page)).toBe(6);
});

test("reviews that were stored with no graph go to the graphs with their facts, and none is lost", async ({ page }) => {
  await store(page, [reviewOf("Ada", "Whence Ada?"), reviewOf("Bo"), reviewOf("Cy", "Whence Cy?")]);
  await page.goto("/#graph?tab=generate");
  async function openGraph(name: string, text: string) {
    await dropFiles(page, [{ name: `${name}.txt`, text }]);
    await expect(page.getByRole("status", { name: "Open graph" })).toContainText(name);
  }
  const people = "Ada | born in | London\nBo | born in | London\nCy | born in | Leeds";

  await openGraph("cats", "Ada | born in | a barn\nBo | born in | London\nTom | born in | a shed");
  await expect(button(page, "Reviewed 0")).toBeVisible();
  await button(page, "Forget reviews").click();
  await expect(page.getByText("Generate, and each question appears here")).toBeVisible();

  await openGraph("people", people);
  await expect(page.getByRole("textbox", { name: "Question for Ada" })).toHaveValue("Whence Ada?");
  await expect(button(page, "Left out 1")).toBeVisible();
  await expect(page.getByText("Not applied: 1 earlier review")).toContainText("Cy › born in › London");
  await button(page, "Apply to this graph").click();
  await expect(page.getByRole("textbox", { name: "Question for Cy" })).toHaveValue("Whence Cy?");

  await button(page, "Forget reviews").click();
  await expect(page.getByText("Generate, and each question appears here")).toBeVisible();
  await openGraph("renamed", people);
  await expect(page.getByText("Generate, and each question appears here")).toBeVisible();
  await expect(page.getByText("Not applied")).toBeHidden();
});

test("a stored table that can no longer be read as it is gets its message and a way out", async ({ page }) => {
  await store(page, [[["data", "latest"], { source: PEOPLE, choice: CHOICE }]]);
  await page.goto("/#data");
  await expect(page.getByRole("alert")).toContainText(/people\.csv has 5 columns.*Starter set/);
  for (const [column, field] of COLUMNS.fields.entries()) {
    await page.getByLabel(`Column ${column + 1}`).selectOption(field);
  }
  await button(page, "Use these columns").click();
  await expect(figure(page, "Rows")).toHaveText("2");
});
