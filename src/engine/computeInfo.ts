export const BACKENDS = ["auto", "webgpu", "wasm"] as const;
export const KERNELS = ["fused", "reference"] as const;

export interface ComputeOptions {
  /** `auto` selects WebGPU if there is a hardware adapter, and WASM otherwise. An explicit backend has no fallback. */
  backend?: (typeof BACKENDS)[number];
  kernels?: (typeof KERNELS)[number];
  /** The number of WASM threads. The default depends on the CPU core count. */
  threads?: number;
}

export interface ComputeInfo {
  backend: "webgpu" | "wasm";
  kernels: (typeof KERNELS)[number];
  threads: number;
  /** The GPU's name, or "CPU". */
  device: string;
  /** True for a WebGPU adapter that is emulated on the CPU. Its timings do not represent a GPU. */
  software: boolean;
  /** A sentence that explains why `auto` did not select a GPU. */
  whyNotGpu?: string;
}
