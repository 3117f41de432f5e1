import { findGpu, mayHaveGpu } from "#platform";
import type { WebGPUBackend } from "@tensorflow/tfjs-backend-webgpu";
import * as tf from "@tensorflow/tfjs-core";
import { InputError } from "../../errors.ts";
import { startBackend } from "../activeBackend.ts";
import type { ComputeInfo } from "../computeInfo.ts";
import type { Counters, Engine } from "../engine.ts";
import { fusedEngine } from "../fused/fusedEngine.ts";
import { compilePipelines } from "./pipelines.ts";
import { WebGpuDevice } from "./webgpuDevice.ts";

type Adapter = Pick<ComputeInfo, "device" | "software">;

/**
 * Requests an adapter before TensorFlow.js does, because its backend does not handle a missing one. Rejects a software
 * adapter unless `allowSoftware`.
 */
export async function findAdapter(allowSoftware: boolean): Promise<Adapter> {
  if (!allowSoftware && !mayHaveGpu()) throw new InputError("This machine has no GPU.");
  const adapter = await (await findGpu()).requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new InputError("WebGPU found no graphics adapter.");
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const name = `${vendor} ${architecture}`.trim();
  const software = isFallbackAdapter || /swiftshader|llvmpipe|software|basic render/i.test(`${name} ${description}`);
  if (software && !allowSoftware) throw new InputError("The only WebGPU adapter is a software one, which is slower.");
  return { device: description || name || "GPU", software };
}

export async function openWebGpu(adapter: Adapter, kernels: ComputeInfo["kernels"]): Promise<Engine> {
  await import("@tensorflow/tfjs-backend-webgpu");
  if (!(await startBackend("webgpu"))) throw new InputError("WebGPU could not open the graphics adapter.");
  const backend = tf.findBackend("webgpu") as WebGPUBackend;
  const info: ComputeInfo = { backend: "webgpu", kernels, threads: 1, ...adapter };
  if (kernels === "fused") {
    return fusedEngine(new WebGpuDevice(backend.device, await compilePipelines(backend.device)), info);
  }
  const { referenceEngine } = await import("../reference/referenceEngine.ts");
  return referenceEngine(info, countStockWork(backend));
}

const stockCounters = new WeakMap<WebGPUBackend, Counters>();

/** Counts the dispatches and submissions of `backend`, which tracks only the dispatches of the current pass. */
function countStockWork(backend: WebGPUBackend): Counters {
  if (!stockCounters.has(backend)) {
    const counters = { dispatches: 0, submits: 0, handedOverAt: 0 };
    const submitQueue = backend.submitQueue.bind(backend);
    backend.submitQueue = () => {
      counters.dispatches += backend["dispatchCountInPass"];
      counters.submits++;
      submitQueue();
    };
    stockCounters.set(backend, counters);
  }
  return stockCounters.get(backend)!;
}
