import type { ComputeOptions } from "../engine/computeInfo.ts";
import type { Engine } from "../engine/engine.ts";
import { openWasm } from "../engine/wasm/openWasm.ts";
import { InputError } from "../errors.ts";
import { disagreement } from "./selfCheck.ts";

export type { Engine };

const MAX_THREADS = 64;

async function openCheckedGpu(kernels: Engine["info"]["kernels"], allowSoftware: boolean): Promise<Engine> {
  const { findAdapter, openWebGpu } = await import("../engine/webgpu/openWebGpu.ts");
  const adapter = await findAdapter(allowSoftware);

  const gpu = await openWebGpu(adapter, kernels);
  if (kernels === "reference") return gpu;
  const wasm = await openWasm("fused", 1);
  try {
    const gap = await disagreement(gpu, wasm);
    if (gap) throw new InputError(`The GPU (${adapter.device}) failed its self-check: ${gap}.`);
    return gpu;
  } catch (error) {
    gpu.close();
    throw error;
  } finally {
    wasm.close();
  }
}

/** A backend that is asked for by name starts or throws; `auto` falls back to WASM and says why. */
export async function openEngine({
  backend = "auto",
  kernels = "fused",
  threads,
}: ComputeOptions = {}): Promise<Engine> {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)) {
    throw new InputError(`The number of threads must be a whole number from 1 to ${MAX_THREADS}.`);
  }
  if (backend === "wasm") return openWasm(kernels, threads);
  try {
    return await openCheckedGpu(kernels, backend === "webgpu");
  } catch (error) {
    const { message } = error as Error;
    const whyNotGpu = error instanceof InputError ? message : `WebGPU failed to start: ${message.split("\n")[0]}`;
    if (backend === "webgpu") throw new InputError(`${whyNotGpu} Use the WASM backend instead.`, { cause: error });
    const engine = await openWasm(kernels, threads);
    return { ...engine, info: { ...engine.info, whyNotGpu } };
  }
}
