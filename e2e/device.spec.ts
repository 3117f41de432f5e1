import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { inPlainBrowser } from "../scripts/plainBrowser.ts";
import { passForHardware } from "./gpu.ts";
import {
  button,
  card,
  deviceButton,
  expect,
  figure,
  fillSettings,
  openView,
  question,
  runState,
  savedText,
  test,
  TINY_RUN,
  trainToEnd,
} from "./page.ts";
import { trainLink } from "./runs.ts";

test("an isolated page trains on several threads, to the same losses", async ({ page }) => {
  const losses = [];
  for (const threads of [1, 3]) {
    await page.goto(`/?threads=${threads}#train?steps=4`);
    await expect(deviceButton(page)).toContainText(`WASM · ${threads} thread`);
    await trainToEnd(page);
    losses.push(await savedText(page, "Save “Loss” as CSV"));
    await button(page, "Reset").click();
    await expect(runState(page)).toHaveText("Ready");
  }
  expect(page.workers().filter((worker) => worker.url().includes("browserThread"))).toHaveLength(2);
  expect(losses[1]).toBe(losses[0]);

  await page.goto("/");
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect(deviceButton(page)).toContainText(`WASM · ${Math.min(cores, 8)} thread`);
});

test("training goes on in a hidden tab", async ({ baseURL }) => {
  await inPlainBrowser(async (page, whenHidden) => {
    await page.goto(new URL(trainLink({ width: 8, batchSize: 4, steps: 1_000_000 }), baseURL).href);
    await button(page, "Train").click();
    await expect(runState(page)).toHaveText("Run 1: Training");
    // Animation frames stop in a hidden tab, and timers slow to one a second.
    const outcome = await whenHidden(() => {
      const updates = () => Number(/Updates([\d,]*)/.exec(document.body.textContent)![1].replaceAll(",", ""));
      const before = updates();
      return new Promise((resolve) => setInterval(() => updates() > before + 300 && resolve("went on"), 100));
    });
    expect(outcome).toEqual({ value: "went on", hidden: true });
  });
});

test("a static host with no isolation headers works under a sub-path, on one thread", async ({ page }) => {
  const files = sirv("dist/app");
  const server = createServer((request, response) => {
    if (!request.url!.startsWith("/demos/ktg/")) return response.writeHead(404).end();
    request.url = request.url!.slice("/demos/ktg".length);
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/demos/ktg/`);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await expect(question(page)).toContainText("Marie Curie");
    await expect(deviceButton(page)).toContainText("WASM · 1 thread");
    await openView(page, "Train");
    await fillSettings(page, TINY_RUN);
    await trainToEnd(page);
  } finally {
    server.close();
  }
});

test("WebGPU asked for by name is an error where there is none, and the user can choose again", async ({ page }) => {
  await page.goto("/?backend=webgpu");
  await expect(deviceButton(page)).toContainText(/No device.*WebGPU/);
  await deviceButton(page).click();
  await page.getByLabel("Backend").selectOption("wasm");
  await expect(deviceButton(page)).toContainText("WASM");
  await expect(page).toHaveURL(/backend=wasm/);
});

test("a software GPU is passed over", { tag: "@webgpu" }, async ({ page }) => {
  await page.goto("/");
  await expect(deviceButton(page)).toContainText(/WASM.*(software|emulat)/i);
});

test("a GPU that computes wrongly is not used, and the header says why", { tag: "@webgpu" }, async ({ page }) => {
  await passForHardware(page, { faulty: true });
  await page.goto(trainLink({ width: 8, steps: 2 }));
  await expect(deviceButton(page)).toContainText(/WASM.*test card.*failed its self-check/);
  await trainToEnd(page);
});

test("the speed check agrees on WASM, and its report can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/?backend=wasm#speed");
  await page.getByLabel("Model size").selectOption("tiny");
  await button(page, "Run the check").click();
  await expect(figure(page, "Results").or(page.getByRole("alert"))).toHaveText("Agree", { timeout: 200_000 });
  await expect(card(page, "Result").locator(".caption")).toContainText("WASM");
  await button(page, "Copy the report").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.locator("pre").textContent());
});
