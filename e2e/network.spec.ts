import { test as mayLogErrors } from "@playwright/test";
import { publicFile } from "../src/data/testing/publicFiles.ts";
import { HOSTILE, wikidataReply } from "../src/data/testing/wikidataMock.ts";
import { mockHosts } from "./mockHosts.ts";
import { button, card, dropFiles, expect, expectShownBy, figure, listedRows, question, test, triples } from "./page.ts";
import { storedValues } from "./storage.ts";

test.use({ serviceWorkers: "block" });

const wikidata = (url) => ({ json: wikidataReply(url.searchParams) });
const openWikidata = (page) => page.getByRole("button", { name: /on Wikidata/ }).click();

test("Ask searches Wikidata as the user types, and asks about the chosen fact", async ({ page }) => {
  const sent = await mockHosts(page, wikidata);
  await page.goto("/");
  await triples(page).fill("Mercury | seen from | London");
  await openWikidata(page);
  await expect(question(page)).toContainText("Mercury");
  expect(sent).toEqual([]);

  await button(page, "Look up the triples above").click();
  await expect(page.getByLabel("Description of London")).toHaveValue("capital of England");
  await expect(page.getByLabel("Description of Mercury")).toHaveValue("");
  await page.getByLabel("Which “Mercury”?").selectOption("Q22");
  await expect(page.getByLabel("Type of Mercury")).toHaveValue("planet");

  await page.getByLabel("Search Wikidata").fill("lon");
  await expect(page.getByRole("list", { name: "Items" })).toContainText(HOSTILE);
  await page.getByLabel("Search Wikidata").fill("ada");
  await page.getByRole("button", { name: "English mathematician" }).click();
  await page.getByRole("button", { name: "place of birth › London" }).click();
  await expect(triples(page)).toHaveValue("Ada Lovelace | place of birth | London");
  await expect(page.getByLabel("Type of Ada Lovelace")).toHaveValue("human");

  await triples(page).fill("Q20 | P2048 | 1.65");
  await button(page, "Look up the triples above").click();
  await expect(triples(page)).toHaveValue("Ada Lovelace | height | 1.65");
});

mayLogErrors("Data links entities on request, waits when told to, and leaves a doubt to the user", async ({ page }) => {
  const busy = { status: 429, headers: { "Retry-After": "2" } };
  const sent = await mockHosts(page, (url, count) => (count === 1 ? busy : wikidata(url)));
  await page.goto("/#data");
  await dropFiles(page, [{ name: "facts.txt", text: "Mercury | seen from | London\nNobody | born in | London" }]);
  await expect(figure(page, "Rows")).toHaveText("2");
  expect(sent).toEqual([]);

  await expectShownBy(page, "a pause of 2 s", () => button(page, "Look up on Wikidata").click());
  await expect(page.getByText("1 linked, 1 ambiguous, 1 not found.")).toBeVisible();
  await page.getByLabel("Which “Mercury”?").selectOption("Q23");
  await expect(page.getByText("2 linked, 0 ambiguous, 1 not found.")).toBeVisible();
  await listedRows(page).first().click();
  await expect(page.getByLabel("Description of Mercury")).toHaveValue("chemical element");
});

mayLogErrors("a file of ids gets its names on request, also after a failure", async ({ page }) => {
  let online = false;
  const sent = await mockHosts(page, (url) => online && wikidata(url));
  await page.goto("/#data");
  await dropFiles(page, [{ name: "ids.txt", text: "Q20\tP19\tQ21\twhere was ada lovelace born" }]);
  await expect(page.getByRole("alert")).toContainText("“Q20” is an id");
  expect(sent).toEqual([]);
  await button(page, "Look up the ids on Wikidata").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  online = true;
  await button(page, "Look up the ids on Wikidata").click();
  await expect(listedRows(page)).toContainText(["Ada Lovelace › place of birth › London"]);
});

test("a look-up keeps aliases apart, and recovers from truncated replies and their cache entries", async ({ page }) => {
  await mockHosts(page, (url) => ({ json: wikidataReply(url.searchParams, 1) }));
  await page.goto("/#data");
  await expect(card(page, "Starter set")).toBeVisible();
  await page.evaluate(async () => {
    const request = indexedDB.open("ktg-playground");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction("records", "readwrite");
    const entry = { key: "all Q29", value: { label: undefined }, at: Date.now() };
    transaction.objectStore("records").put(entry, ["wikidata", entry.key]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  });
  const text = "George Eliot | real name | Mary Ann Evans\nAda Lovelace | born in | London";
  await dropFiles(page, [{ name: "facts.txt", text }]);
  await expect(figure(page, "Rows")).toHaveText("2");
  await button(page, "Look up on Wikidata").click();
  await expect(page.getByText("4 linked, 0 ambiguous, 0 not found.")).toBeVisible();
  await page.getByRole("link", { name: "Graph" }).first().click();
  await expect(page.getByText(/\b4 entities/).first()).toBeVisible();
});

mayLogErrors("a download that fails or is cancelled leaves the data as it was", async ({ page }) => {
  const replies = [undefined, { body: "not the data" }, new Promise(() => undefined)];
  await mockHosts(page, () => replies.shift());
  await page.goto("/#data");
  await expect(card(page, "Starter set")).toBeVisible();
  for (const cause of [/no connection.*by hand from https:/, /expected hash/]) {
    await button(page, "PathQuestion").click();
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await button(page, "SimpleQuestions").click();
  await button(page, "Cancel").click();
  await page.getByLabel("Split to list").selectOption("Test");
  await expect(card(page, "Rows")).toContainText(`${await figure(page, "Test").textContent()} rows`);
});

if (process.env.KTG_DATA) {
  test("one click downloads PathQuestion in its standard split, and keeps it", async ({ page }) => {
    const sent = await mockHosts(page, ({ pathname }) => ({ body: publicFile(pathname) }));
    await page.goto("/#data");
    await button(page, "PathQuestion").click();
    await expect(figure(page, "Training")).toHaveText("9,793");
    await expect(card(page, "Rows")).toContainText("11,793 rows");
    await expect.poll(() => storedValues(page, "data")).toMatchObject([{ source: { name: "PathQuestion" } }]);
    await page.reload();
    await expect(figure(page, "Training")).toHaveText("9,793");
    expect(sent).toHaveLength(11);
  });
}
