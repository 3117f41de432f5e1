// Takes the README's picture from the built app.
import { onBuiltPage } from "./builtPage.js";

const PIXEL_RATIO = 2;

await onBuiltPage(async (page) => {
  await page.getByRole("button", { name: /^Device: (WASM|WebGPU)/ }).waitFor();
  const { y, height } = await page.getByRole("region", { name: "How it was written" }).boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.ceil(y + height) + 14 });
  await page.getByRole("group", { name: "Words" }).getByRole("button", { name: "relation word" }).first().hover();
  await page.screenshot({ path: "docs/screenshot.png" });
}, PIXEL_RATIO);
