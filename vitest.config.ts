import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { defineConfig } from "vitest/config";
import { softwareVulkanEnv } from "./scripts/browser.js";

const { VK_ICD_FILENAMES } = { ...process.env, ...softwareVulkanEnv() };

export default defineConfig({
  test: {
    include: ["{src,scripts,bench}/**/*.test.{ts,tsx}"],
    // Tests on the public data sets run only when KTG_DATA names a copy of them.
    exclude: process.env.KTG_DATA ? [] : ["**/*.data.test.ts"],
    // Dawn needs a Vulkan loader, and the browser keeps one beside its software GPU.
    env: VK_ICD_FILENAMES ? { VK_ICD_FILENAMES, LD_LIBRARY_PATH: dirname(VK_ICD_FILENAMES) } : {},
    // Files share a process, so that TensorFlow.js loads and the shaders compile once for each core.
    isolate: false,
    maxWorkers: Math.min(4, availableParallelism()),
    testTimeout: 180_000,
    hookTimeout: 120_000,
  },
});
