import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { button, expect, figure, openView, question, test, triples } from "./page.ts";

test.use({ serviceWorkers: "allow" });

const SUB_PATH = "/some/project";

/** A host like GitHub Pages: the site lies under a path, and gets no headers of ours. */
async function staticHost() {
  const files = sirv("dist/app");
  const host = { release: "" };
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url!.slice(SUB_PATH.length);
    if (request.url !== "/sw.js") return files(request, response);
    response.writeHead(200, { "Content-Type": "text/javascript" });
    response.end(`${readFileSync("dist/app/sw.js")}\n// ${host.release}`);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
  return Object.assign(host, { url, close: () => server.close().closeAllConnections() });
}

const stored = (page: Page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

test("under a sub-path, the site takes a new version when asked, and works with its host gone", async ({ page }) => {
  const host = await staticHost();
  await page.goto(host.url);
  await expect(question(page)).toContainText("?");
  await stored(page);

  host.release = "second";
  await page.reload();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload to use it").click()]);

  host.close();
  await page.goto(`${host.url}?backend=wasm`);
  await triples(page).fill("Odile Varga | place of birth | Lisbon");
  await expect(question(page)).toContainText("Odile Varga");
  await openView(page, "Grammar");
  await expect(figure(page, "DPTS")).toHaveText(/\d/);
  await openView(page, "Data");
  await expect(page.getByRole("main")).toContainText("train.jsonl");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the stored site stays cross-origin isolated", async ({ page }) => {
  await page.goto("/");
  await stored(page);
  const response = await page.reload();
  expect(response!.fromServiceWorker()).toBe(true);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test("on a static host, the page's own policy keeps it from another server", async ({ context }) => {
  const [host, other] = [await staticHost(), await staticHost()];
  // This page is meant to log an error.
  const page = await context.newPage();
  await page.goto(host.url);
  const reaches = (url: string) =>
    page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false), url);
  expect([await reaches(host.url), await reaches(other.url)]).toEqual([true, false]);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    "content",
    /connect-src [^;]*https:\/\/www\.wikidata\.org https:\/\/raw\.githubusercontent\.com/,
  );
  for (const { close } of [host, other]) close();
});
