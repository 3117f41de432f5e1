import type { Page } from "@playwright/test";

function disguise(faulty: boolean) {
  const info = { vendor: "test", architecture: "card", description: "", isFallbackAdapter: false };
  Object.defineProperty(GPUAdapter.prototype, "info", { get: () => info });
  if (!faulty) return;
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function ({ label, code }) {
    return createShaderModule.call(this, { label, code: code.replace("values[i] -= ", "values[i] += ") });
  };
}

/** Makes the page take the software adapter for hardware. A faulty one moves the weights the wrong way. */
export function passForHardware(page: Page, { faulty = false } = {}) {
  return page.context().route("**/compute.worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${disguise})(${faulty});\n${await response.text()}` });
  });
}
