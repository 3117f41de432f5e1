import { afterAll, beforeAll, expect } from "vitest";
import type { Engine, Network } from "../engine.ts";
import type { ParameterSpec, Weights } from "../parameters.ts";
import { openWasm } from "../wasm/openWasm.ts";
import { findAdapter, openWebGpu } from "../webgpu/openWebGpu.ts";

/** The WebGPU engine is shared between test files, because a software adapter compiles shaders slowly. */
let gpu;
const lasting = (engine) => ({ ...engine, close() {} });

const OPENERS = {
  reference: () => openWasm("reference"),
  wasm: () => openWasm("fused", 1),
  threads: () => openWasm("fused", 3),
  webgpu: async () => (gpu ??= lasting(await openWebGpu(await findAdapter(true), "fused"))),
  referenceWebgpu: async () => openWebGpu(await findAdapter(true), "reference"),
};

/** Opens the engines in `names` for the current test file. The file fails if one cannot start. */
export function useEngines(...names: string[]): Record<string, Engine> {
  const engines: Record<string, Engine> = {};
  beforeAll(async () => {
    for (const name of names) {
      engines[name] = await OPENERS[name]();
      expect(engines[name].info.backend).toBe(/webgpu/i.test(name) ? "webgpu" : "wasm");
    }
  });
  afterAll(() => Object.values(engines).forEach((engine) => engine.close()));
  return engines;
}

export async function withNetwork<Result>(
  engine: Engine,
  specs: ParameterSpec[],
  weights: Weights,
  use: (network: Network) => Promise<Result>,
): Promise<Result> {
  const network = await engine.load(specs, weights, "train");
  return use(network).finally(network.close);
}

/** Returns max|`actual` - `expected`| / max(`minScale`, max|`expected`|). */
export function relativeGap(got, wanted, floor = 1e-3) {
  expect(got.length).toBe(wanted.length);
  let [gap, scale] = [0, floor];
  for (let i = 0; i < wanted.length; i++) {
    gap = Math.max(gap, Math.abs(got[i] - wanted[i]));
    scale = Math.max(scale, Math.abs(wanted[i]));
  }
  return gap / scale;
}
