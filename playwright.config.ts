import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

const launchWith = (...args: string[]) => ({ launchOptions: { executablePath: findBrowser(), args } });

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 360_000,
  expect: { timeout: 90_000 },
  forbidOnly: true,
  reporter: "list",
  // Otherwise every test would store the whole site. offline.spec.ts allows it.
  use: { serviceWorkers: "block" },
  webServer: {
    command: "node dist/cli/ktg.js serve --port 0 --no-open",
    // Playwright takes the tests' base URL from this group.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/\S+)/ },
  },
  projects: [
    { name: "no GPU", grepInvert: /@webgpu/, use: launchWith("--disable-gpu") },
    {
      name: "WebGPU",
      grep: /@webgpu/,
      use: launchWith("--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"),
      // The software GPU compiles the shaders anew each time that it is opened.
      timeout: 480_000,
      expect: { timeout: 200_000 },
    },
  ],
});
