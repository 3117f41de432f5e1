import { canShareMemory, cores, locateStockWasm } from "#platform";
import * as tf from "@tensorflow/tfjs-core";
import { InputError } from "../../errors.ts";
import { startBackend } from "../activeBackend.ts";
import type { ComputeInfo } from "../computeInfo.ts";
import type { Engine } from "../engine.ts";
import { fusedEngine } from "../fused/fusedEngine.ts";
import { instantiate } from "./instance.ts";
import { WasmDevice } from "./wasmDevice.ts";

/** More threads do not speed up a batch of 64. */
const MOST_DEFAULT_THREADS = 8;

export async function openWasm(kernels: ComputeInfo["kernels"], wanted?: number): Promise<Engine> {
  const info: ComputeInfo = { backend: "wasm", kernels, threads: 1, device: "CPU", software: false };
  if (kernels === "reference") return openStockWasm(info);
  const threads = canShareMemory ? (wanted ?? Math.min(cores, MOST_DEFAULT_THREADS)) : 1;
  const instance = await instantiate(threads);
  return fusedEngine(new WasmDevice(instance.kernels, instance.memory), { ...info, threads });
}

let stockBackend: Promise<boolean> | undefined;

async function openStockWasm(info: ComputeInfo): Promise<Engine> {
  const { referenceEngine } = await import("../reference/referenceEngine.ts");
  stockBackend ??= import("@tensorflow/tfjs-backend-wasm").then(async () => {
    await locateStockWasm();
    // The backend's threads cannot start in Node or in a module worker.
    tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
    return startBackend("wasm");
  });
  if (!(await stockBackend)) throw new InputError("The TensorFlow.js WASM backend could not start.");
  return referenceEngine(info, { dispatches: 0, submits: 0, handedOverAt: 0 });
}
