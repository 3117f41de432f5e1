import { InputError } from "../../errors.ts";
import type { ThreadStart } from "../wasm/instance.ts";

export const cores = navigator.hardwareConcurrency;
export const canShareMemory = globalThis.crossOriginIsolated;

export function startThread(start: ThreadStart): Promise<void> {
  const worker = new Worker(new URL("./browserThread.ts", import.meta.url), { type: "module" });
  worker.postMessage(start);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve();
    worker.onerror = () => reject(new Error("A WASM thread could not start."));
  });
}

export const mayHaveGpu = (): boolean => true;

export async function findGpu(): Promise<GPU> {
  if (!navigator.gpu) throw new InputError("This browser has no WebGPU.");
  return navigator.gpu;
}

export async function locateStockWasm(): Promise<void> {
  const [{ setWasmPaths }, { default: url }] = await Promise.all([
    import("@tensorflow/tfjs-backend-wasm"),
    import("@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url"),
  ]);
  // Only the SIMD binary is loaded: the fused kernels also require SIMD, and the reference engine is single-threaded.
  setWasmPaths({
    "tfjs-backend-wasm.wasm": url,
    "tfjs-backend-wasm-simd.wasm": url,
    "tfjs-backend-wasm-threaded-simd.wasm": url,
  });
}
