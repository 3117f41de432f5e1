import type { Engine } from "../lab/compute.ts";
import { openGenerator, type Generator } from "../lab/generate.ts";
import type { ComputeInfo, ComputeOptions } from "../lab/settings.ts";
import { loadModel } from "./modelFiles.ts";
import { counted } from "./output.ts";

export function describeDevice({ backend, device, threads, software }: ComputeInfo): string {
  if (backend === "wasm") return `WASM, ${counted(threads, "thread")}`;
  return `WebGPU on ${device}${software ? " (software)" : ""}`;
}

/** The engine is imported here, so that commands that do not compute start without TensorFlow.js. */
export async function withEngine<T>(
  { backend, kernels, threads }: ComputeOptions,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const { openEngine } = await import("../lab/compute.ts");
  const engine = await openEngine({ backend, kernels, threads });
  return work(engine).finally(() => engine.close());
}

export async function withGenerator<T>(
  options: ComputeOptions & { model: string },
  work: (generator: Generator) => Promise<T>,
): Promise<T> {
  const model = await loadModel(options.model);
  return withEngine(options, (engine) => {
    const generator = openGenerator(engine, model);
    return work(generator).finally(() => generator.close());
  });
}
