import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, join } from "node:path";

const BROWSER_COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const SWIFTSHADER_MANIFEST = "vk_swiftshader_icd.json";

function onPath(command) {
  const file = process.platform === "win32" ? `${command}.exe` : command;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(existsSync);
}

/** The full Chromium, since Playwright's default headless shell has no WebGPU. */
function playwrightChromium() {
  const path = createRequire(import.meta.url)("@playwright/test").chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

/**
 * The browser that the tests use: the one named in KTG_BROWSER, else one on PATH, else Playwright's own.
 */
export function findBrowser() {
  const named = process.env.KTG_BROWSER;
  if (!named) return BROWSER_COMMANDS.map(onPath).find(Boolean) ?? playwrightChromium();
  const path = existsSync(named) ? named : onPath(named);
  if (!path) throw new Error(`KTG_BROWSER names "${named}", which is neither a file nor a command on PATH.`);
  return path;
}

/**
 * The variables that give Node's WebGPU the browser's software GPU, on Linux. A driver that is already chosen stays.
 */
export function softwareVulkanEnv() {
  const browser = process.platform === "linux" && !process.env.VK_ICD_FILENAMES && findBrowser();
  if (!browser) return {};
  // A distribution's command is a launcher script; the browser itself lies under lib/.
  const folders = [
    dirname(realpathSync(browser)),
    ...["lib", "lib64"].map((lib) => join("/usr", lib, basename(browser))),
  ];
  const manifest = folders.map((folder) => join(folder, SWIFTSHADER_MANIFEST)).find(existsSync);
  return manifest ? { VK_ICD_FILENAMES: manifest } : {};
}
