import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button, dropFiles, onPlainPage, watchTasks } from "../plainPage.ts";
import { report, seconds, spread, timed } from "./timing.ts";

const CENTRES = 30;
const EPOCHS = 4;
const PAIRS = 20_000;
const NEIGHBOURS = 50_000;

const textAppears = (page: Page, text: string) =>
  page.waitForFunction((text) => document.querySelector("main")!.textContent.includes(text), text, { polling: 20 });

/** From the click on a search result to the new picture and question in the document. */
async function timeCentre(page: Page, entity: string): Promise<number> {
  await page.getByLabel("Find an entity").fill(entity);
  const option = page.getByRole("listbox", { name: "Entities" }).getByRole("option").first();
  return option.evaluate(
    (element: HTMLElement) =>
      new Promise<number>((resolve) => {
        const started = performance.now();
        const chart = document.querySelector(".centre-chart")!;
        new MutationObserver(() => resolve(performance.now() - started)).observe(chart, { attributes: true });
        element.click();
      }),
  );
}

function withGraph(path: string, use: (page: Page) => Promise<void>): Promise<void> {
  return onPlainPage("?backend=wasm#graph", async (page) => {
    await textAppears(page, "Filtered Hits@10");
    const longestTask = await watchTasks(page);
    const [, ms] = await timed(() => dropFiles(page, [path]).then(() => textAppears(page, "Train TransE")));
    report("page: from the file to the first question", seconds(ms));
    await use(page);
    report("page: longest main-thread task", `${(await longestTask()) || "under 50"} ms`);
  });
}

export function timePage(path: string, entities: string[]): Promise<void> {
  return withGraph(path, async (page) => {
    const times = [];
    for (const entity of entities.slice(0, CENTRES)) times.push(await timeCentre(page, entity));
    report("page: centre graph with its question", spread(times));

    await button(page, "Train TransE").click();
    await textAppears(page, "Epoch 2 of");
    report(
      "page: a TransE epoch",
      seconds((await timed(() => textAppears(page, `Epoch ${2 + EPOCHS} of`)))[1] / EPOCHS),
    );
    await button(page, "Cancel").click();

    await button(page, "Generate for the whole graph").click();
    await page.getByLabel("Most pairs").fill(String(PAIRS));
    const [, ms] = await timed(() =>
      button(page, "Generate")
        .click()
        .then(() => textAppears(page, "Generated ")),
    );
    const pairs = Number(await page.locator(".review-list [aria-setsize]").first().getAttribute("aria-setsize"));
    report(`page: the first ${pairs} pairs`, `${Math.round((1000 * pairs) / ms)} a second`);
  });
}

/** A club is the subject of 50,000 facts, and a city the object of as many. */
export function timeHubs(folder: string): Promise<void> {
  const path = join(folder, "club.tsv");
  const facts = Array.from({ length: NEIGHBOURS }, (_, i) => `Club\tmember\tFan ${i}\nFan ${i}\tlives in\tOslo\n`);
  writeFileSync(path, facts.join(""));
  console.log(`An entity with ${NEIGHBOURS.toLocaleString("en")} neighbours`);
  return withGraph(path, async (page) => {
    await page.getByLabel("Second hop").selectOption("all");
    for (const [entity, role] of [
      ["Oslo", "as the object"],
      ["Fan 7", "one hop away"],
      ["Club", "as the subject"],
    ]) {
      const ms = await timeCentre(page, entity);
      const edges = await page.locator(".centre-chart [role=checkbox]").count();
      report(`page: centre graph, ${role}`, `${ms.toFixed(1)} ms, ${edges} edges drawn`);
    }
  });
}
