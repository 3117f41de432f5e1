import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { dropFiles as dropFromDisk } from "../bench/plainPage.ts";
import { HOSTILE } from "../src/data/testing/wikidataMock.ts";
import { WRITERS } from "../src/data/testing/writers.ts";
import { button, card, dropFiles, expect, figure, listedRows, question, savedText, test, triples } from "./page.ts";
import { storedKeys, storedValues } from "./storage.ts";

function tableOf(rows: number, name = "towns.csv") {
  const lines = Array.from(
    { length: rows },
    (_, i) => `Town ${i},river ${i % 10},River ${i},which river crosses Town ${i}?`,
  );
  return { name, text: ["subject,relation,object,question", ...lines].join("\n") };
}

test("a file that cannot be used gets a message and leaves the data as it was", async ({ page }) => {
  await page.goto("/");
  await dropFiles(page, [tableOf(100)]);
  await expect(figure(page, "Rows")).toHaveText("100");
  await dropFiles(page, [{ name: "empty.csv", text: "" }]);
  await expect(page.getByRole("alert")).toContainText("empty.csv");
  await expect(figure(page, "Rows")).toHaveText("100");
  await page.getByLabel("Search rows").fill("town 42");
  await expect(listedRows(page)).toHaveText([/Town 42/]);
});

test("skipped rows are listed with their line and reason", async ({ page }) => {
  await page.goto("/");
  await dropFiles(page, [{ name: "towns.csv", text: `${tableOf(3).text}\nTown 9,,River 9,which?` }]);
  await expect(figure(page, "Skipped")).toHaveText("1");
  await expect(card(page, "Skipped rows").getByRole("cell")).toHaveText(["towns.csv", "5", /relation/]);
});

test("the splits follow the user's choices", async ({ page }) => {
  await page.goto("/");
  await dropFiles(page, [tableOf(100)]);
  await expect(figure(page, "Test")).toHaveText("20");
  const sameRelations = page.getByRole("listitem").filter({ hasText: "Same relations" });
  await expect(sameRelations).toContainText("100%");
  await page.getByLabel("Divide", { exact: true }).selectOption("by relation");
  await expect(sameRelations).toHaveText(/relations0%/);
  await page.getByLabel("Split of towns.csv").selectOption("Test");
  await expect(figure(page, "Test")).toHaveText("100");
  await expect(figure(page, "Training")).toHaveText("0");
});

test("100,000 rows scroll to their end, and a click sends one to Ask", async ({ page }) => {
  await page.goto("/");
  await dropFiles(page, [tableOf(100_000)]);
  await expect(card(page, "Rows")).toContainText("100,000 rows");
  await page.locator(".row-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  const rows = listedRows(page);
  await expect(rows.last()).toContainText("Town 99999");
  expect(await rows.count()).toBeLessThan(30);
  await rows.last().click();
  await expect(triples(page)).toHaveValue("Town 99999 | river 9 | River 99999");
  await expect(question(page)).toContainText("Town 99999");
});

test("a picked folder is one data set", async ({ page }) => {
  await page.goto("/#data");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a folder").click();
  await (await chooser).setFiles("public/starter");
  await expect(page.getByLabel("Split of starter/valid.jsonl")).toHaveValue("valid");
});

test("a folder and a file dragged from the disk are one data set, also after a reload", async ({ page }, testInfo) => {
  cpSync("public/starter", testInfo.outputPath("set/inner"), { recursive: true });
  writeFileSync(testInfo.outputPath("towns.csv"), tableOf(3).text);
  await page.goto("/#data");
  await expect(listedRows(page).first()).toBeVisible();
  await dropFromDisk(page, [testInfo.outputPath("set"), testInfo.outputPath("towns.csv")]);
  for (const reload of [false, true]) {
    if (reload) await expect.poll(() => storedKeys(page, "data")).toContainEqual(["data", "latest"]);
    if (reload) await page.reload();
    await expect(page.getByLabel("Split of set/inner/valid.jsonl")).toHaveValue("valid");
    await expect(page.getByLabel("Split of towns.csv")).toBeVisible();
  }
});

test("a drop that the browser cannot read gets a message", async ({ page }) => {
  await page.goto("/");
  await page.evaluate(() => void (DataTransferItem.prototype.getAsFile = () => null));
  await dropFiles(page, [tableOf(3)]);
  await expect(page.getByRole("alert")).toContainText("cannot be read");
});

test("the data sets of ktg serve --data are offered", async ({ page }, testInfo) => {
  cpSync("public/starter", testInfo.outputPath("data/my quiz"), { recursive: true });
  const server = spawn(process.execPath, [
    "dist/cli/ktg.js",
    "serve",
    "--port",
    "0",
    "--no-open",
    "--data",
    testInfo.outputPath("data"),
  ]);
  try {
    const [printed] = await once(server.stdout, "data");
    await page.goto(`${/http\S+/.exec(String(printed))![0]}#data`);
    await page.getByLabel("Data set").selectOption("my quiz");
    await expect(card(page, "my quiz")).toContainText("train.jsonl");
  } finally {
    server.kill();
  }
});

test("the user's data and splits are there again after a reload", async ({ page }) => {
  await page.goto("/#data");
  await dropFiles(page, [tableOf(100)]);
  await page.getByLabel("Split of towns.csv").selectOption("Test");
  await expect(figure(page, "Test")).toHaveText("100");
  await page.getByLabel("Search rows").fill("town 42");
  await expect(card(page, "Rows")).toContainText("1 row.");
  await expect.poll(() => storedValues(page, "data")).toMatchObject([{ choice: { files: { "towns.csv": "test" } } }]);
  await page.reload();
  await expect(figure(page, "Test")).toHaveText("100");

  await page.getByLabel("Data set").selectOption({ label: "Starter set" });
  await expect(page.getByText("valid.jsonl")).toBeVisible();
  await expect.poll(() => storedKeys(page, "data")).toContainEqual(["data", "instead"]);
  await page.reload();
  await expect(page.getByText("valid.jsonl")).toBeVisible();
  await page.getByLabel("Data set").selectOption({ label: "towns" });
  await expect(page.getByLabel("Split of towns.csv")).toHaveValue("test");
});

test("changing a set that the site offers leaves the user's own data alone", async ({ page }) => {
  const offered = [{ name: "Offered", files: [{ name: "offered.csv", url: "data/offered.csv" }] }];
  await page.context().route("**/data/index.json", (route) => route.fulfill({ json: offered }));
  await page.context().route("**/data/offered.csv", (route) => route.fulfill({ body: tableOf(3).text }));
  await page.goto("/#data");
  await dropFiles(page, [tableOf(100)]);
  await expect(figure(page, "Rows")).toHaveText("100");
  await page.getByLabel("Data set").selectOption("Offered");
  await button(page, "Choose columns of offered.csv").click();
  await button(page, "Use these columns").click();
  await expect(card(page, "Offered (changed)")).toBeVisible();
  const names = ["Offered (changed)", "towns"];
  await expect.poll(() => storedValues(page, "data")).toMatchObject(names.map((name) => ({ source: { name } })));
  await page.reload();
  await expect(card(page, "Offered (changed)")).toBeVisible();
  await page.getByLabel("Data set").selectOption({ label: "towns" });
  await expect(figure(page, "Rows")).toHaveText("100");
});

test("the user chooses the columns of an ambiguous table, and can change them", async ({ page }) => {
  await page.goto("/#data");
  await dropFiles(page, [{ name: "people.csv", text: "Ref,Town,Person,Link\nweb,London,Ada,born in" }]);
  await expect(page.getByRole("alert")).toContainText("people.csv has 4 columns");
  await page.getByLabel("Column 3").selectOption("subject");
  await expect(button(page, "Use these columns")).toBeDisabled();
  await page.getByLabel("Column 2").selectOption("object");
  await page.getByLabel("Column 4").selectOption("relation");
  await button(page, "Use these columns").click();
  await expect(listedRows(page)).toHaveText(["Ada › born in › London"]);

  await button(page, "Choose columns of people.csv").click();
  await page.getByLabel("Column 1").selectOption("object");
  await button(page, "Use these columns").click();
  await expect(listedRows(page)).toHaveText(["Ada › born in › web"]);
});

test("workbooks, archives and RDF are read in the page", async ({ page }, testInfo) => {
  const formats = { "a workbook": "a.xlsx", zip: "b.zip", gzip: "c.gz", Turtle: "d.ttl" };
  for (const [format, name] of Object.entries(formats)) {
    const [{ bytes }] = await WRITERS[format]([[name, "is", "read"]]);
    writeFileSync(testInfo.outputPath(name), bytes);
  }
  await page.goto("/#data");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").click();
  await (await chooser).setFiles(Object.values(formats).map((name) => testInfo.outputPath(name)));
  await expect(listedRows(page)).toHaveText(Object.values(formats).map((name) => `${name} › is › read`));
});

test("markup and formulas stay text, in the page and in what it saves", async ({ page }) => {
  await page.goto("/#data");
  const text = `subject,relation,object,question,${HOSTILE}\n=1+1,${HOSTILE},${HOSTILE},${HOSTILE} =1+1?\n${HOSTILE},,b`;
  await dropFiles(page, [{ name: `=${HOSTILE}.csv`, text }]);
  await expect(listedRows(page)).toContainText([`=1+1 › ${HOSTILE} › ${HOSTILE}`]);
  await page.getByRole("button", { name: /^Choose columns of/ }).click();
  await expect(card(page, "Choose the columns")).toContainText(HOSTILE);
  await expect(page.locator("main img")).toHaveCount(0);
  expect(await savedText(page, "Save “Rows” as CSV")).toContain(`\n'=1+1,${HOSTILE},`);
  expect(await savedText(page, "Save “Skipped rows” as CSV")).toContain(`\n'=${HOSTILE}.csv,3,`);
  expect(await savedText(page, "Save “Top relations” as SVG")).toContain("&lt;img");
});
