import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findBrowser } from "./browser.js";

/**
 * Opens the built app in a browser for as long as `use` takes.
 * @param {(page: import("@playwright/test").Page) => Promise<void>} use
 */
export async function onBuiltPage(use, deviceScaleFactor = 1) {
  const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, deviceScaleFactor });
    await page.goto(server.resolvedUrls.local[0]);
    await use(page);
  } finally {
    await browser.close();
    await server.close();
  }
}
