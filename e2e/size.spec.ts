import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, question, test, triples } from "./page.ts";

test.use({ serviceWorkers: "block" });

test("the first paint needs at most 200 kB of compressed script", async ({ page }) => {
  const named = readFileSync("dist/app/index.html", "utf8").match(/assets\/[^"]+\.js/g)!;
  const size = named.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/app/${path}`)).length, 0);
  console.log(`First paint: ${Math.round(size / 1e3)} kB of script, compressed`);
  expect(size).toBeLessThanOrEqual(200e3);

  // Any other script never arrives.
  await page.route(
    "**/*.js",
    (route) => named.some((path) => route.request().url().endsWith(path)) && route.continue(),
  );
  await page.goto("/", { waitUntil: "commit" });
  await expect(triples(page)).toHaveValue(/Marie Curie/);
  await expect(page.getByText("Loading the model…")).toBeVisible();
});

test("the first live question needs at most 6 MB, even from a server that compresses nothing", async ({ page }) => {
  const paths = new Set<string>();
  page.on("request", (request) => request.url().startsWith("http") && paths.add(new URL(request.url()).pathname));
  await page.goto("/");
  await triples(page).fill("Hedy Lamarr | birthPlace | Vienna");
  await expect(question(page)).toHaveText("Where was Hedy Lamarr born?");
  const files = [...paths].map((path) => `dist/app${path === "/" ? "/index.html" : path}`);
  const size = files.reduce((sum, file) => sum + readFileSync(file).length, 0);
  console.log(`First question: ${(size / 1e6).toFixed(2)} MB`);
  expect(files.join()).toContain("default.safetensors");
  expect(size).toBeLessThanOrEqual(6e6);
});
