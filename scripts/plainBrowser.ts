import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { findBrowser } from "./browser.js";

const FLAGS = [
  ...["headless", "no-sandbox", "no-first-run", "window-size=1280,1400", "remote-debugging-port=0"],
  ...["disable-background-networking", "disable-component-update", "disable-extensions"],
];
const POLL_MS = 500;
const PATIENCE_MS = 200_000;

function endpointOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = "";
    child.stderr!.on("data", (text) => {
      const found = /(ws:\S+)\s/.exec((log += text));
      if (found) resolve(found[1]);
    });
    child.on("exit", () => reject(new Error(`The browser did not start: ${log}`)));
  });
}

/**
 * Playwright keeps every page that it is connected to visible. So it lets go, another tab comes to the front, and the
 * result comes back as the page's title.
 */
async function evaluateHidden(page: Page, host: string, work: () => Promise<unknown>) {
  await page.evaluate(`document.addEventListener("visibilitychange", async () => {
    const value = await (${work})();
    document.title = JSON.stringify({ value, hidden: document.hidden });
  }, { once: true })`);
  await page.context().browser()!.close();
  await fetch(`http://${host}/json/new`, { method: "PUT" });
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    await setTimeout(POLL_MS);
    const tabs: { title: string }[] = await (await fetch(`http://${host}/json/list`)).json();
    const title = tabs.find(({ title }) => title.startsWith("{"))?.title;
    if (title) return JSON.parse(title.replaceAll("&quot;", '"'));
  }
  throw new Error("The hidden tab gave no result in time.");
}

export type WhenHidden = <Value>(work: () => Promise<Value>) => Promise<{ value: Value; hidden: boolean }>;

/**
 * Opens a page as users have it, with storage on disk and the usual throttling of hidden tabs.
 * `whenHidden` hides the page for good, and then runs a function in it.
 */
export async function inPlainBrowser<Result>(use: (page: Page, whenHidden: WhenHidden) => Promise<Result>) {
  const profile = mkdtempSync(join(tmpdir(), "ktg-browser-"));
  const flags = [...FLAGS.map((flag) => `--${flag}`), `--user-data-dir=${profile}`];
  const child = spawn(findBrowser()!, [...flags, "about:blank"], { stdio: ["ignore", "ignore", "pipe"] });
  const closed = once(child, "close");
  try {
    const endpoint = await endpointOf(child);
    const browser = await chromium.connectOverCDP(endpoint);
    const [page] = browser.contexts()[0].pages();
    return await use(page, (work) => evaluateHidden(page, new URL(endpoint).host, work));
  } finally {
    child.kill();
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}
