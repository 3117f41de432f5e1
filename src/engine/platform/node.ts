import { once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { InputError } from "../../errors.ts";
import type { ThreadStart } from "../wasm/instance.ts";

export const cores = availableParallelism();
export const canShareMemory = true;

// Inline source code, so that the worker starts both from the TypeScript sources and from a bundle.
const THREAD = `
  import("node:worker_threads").then(({ parentPort, workerData: { module, memory, index } }) => {
    const { runWorkerLoop } = new WebAssembly.Instance(module, { env: { memory } }).exports;
    parentPort.postMessage("ready");
    runWorkerLoop(index);
  });`;

export async function startThread(start: ThreadStart): Promise<void> {
  const worker = new Worker(THREAD, { eval: true, workerData: start, execArgv: [] });
  await once(worker, "message");
  worker.unref();
}

/** False on Linux if no GPU device file exists, in which case loading Dawn is slow and prints warnings. */
export function mayHaveGpu(): boolean {
  return process.platform !== "linux" || ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].some(existsSync);
}

/** Loads Dawn's WebGPU implementation, and installs it in the globals that TensorFlow.js reads. */
export async function findGpu(): Promise<GPU> {
  if (!navigator.gpu) {
    const dawn = await import("webgpu").catch(({ code, message }) => {
      const cause =
        code === "ERR_MODULE_NOT_FOUND" ? "is not installed" : `cannot be loaded (${message.split("\n")[0]})`;
      throw new InputError(`The optional "webgpu" package ${cause}.`);
    });
    Object.assign(globalThis, dawn.globals);
    Object.assign(navigator, { gpu: dawn.create([]) });
  }
  return navigator.gpu;
}

/** A no-op: in Node, the TensorFlow.js WASM backend locates its own binaries. */
export async function locateStockWasm(): Promise<void> {}
