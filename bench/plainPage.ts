import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { inPlainBrowser, type WhenHidden } from "../scripts/plainBrowser.ts";

const PATIENCE_MS = 300_000;

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Opens the built app as users have it. `address` is what follows the site's own. */
export async function onPlainPage<Result>(
  address: string,
  use: (page: Page, whenHidden: WhenHidden) => Promise<Result>,
) {
  const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
  return inPlainBrowser(async (page, whenHidden) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(server.resolvedUrls!.local[0] + address);
    // The first visit also stores the site for use offline, which is no part of what is timed.
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    return use(page, whenHidden);
  }).finally(() => server.close());
}

export async function dropFiles(page: Page, paths: string[]): Promise<void> {
  const drag = {
    x: 600,
    y: 300,
    data: { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 },
  };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  }
}

/** Gives a reader of the main thread's longest task from now on. Browsers report none under 50 ms, which reads as 0. */
export async function watchTasks(page: Page): Promise<() => Promise<number>> {
  const tasks = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
    return tasks;
  });
  return () => tasks.evaluate((tasks) => Math.max(0, ...tasks.map(({ duration }) => duration)));
}

/** Does `act`, and gives the milliseconds from its first `event` to Ask's new question in the document. */
export async function timeAnswer(page: Page, event: "keydown" | "input", act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle((event) => {
    const { promise, resolve } = Promise.withResolvers<number>();
    function watchQuestion({ timeStamp }: Event) {
      const observer = new MutationObserver(() => {
        resolve(performance.now() - timeStamp);
        observer.disconnect();
      });
      const changes = { subtree: true, childList: true, characterData: true };
      observer.observe(document.querySelector("[aria-label=Question]")!, changes);
    }
    addEventListener(event, watchQuestion, { capture: true, once: true });
    return { promise };
  }, event);
  const [ms] = await Promise.all([watch.evaluate(({ promise }) => promise), act()]);
  return ms;
}
