import { startThread } from "#platform";
import type { KernelName } from "../fused/kernels.ts";
import { plainModule, threadedModule } from "./generated/modules.ts";
import { MEMORY_PAGES } from "./memoryLayout.ts";

/** The exports of the WASM module. Addresses are in bytes. */
export type Kernels = Record<KernelName, (job: number) => void> & {
  packMatrix(
    matrix: number,
    stride: number,
    rowCount: number,
    columnCount: number,
    transposed: boolean,
    panels: number,
  ): void;
  getPackedBytes(lines: number, depth: number): number;
  setScratch(at: number): void;
  setThreadCount(count: number): void;
  stopThreads(): void;
};

/** The start message of a worker thread, which instantiates `module`, replies, and calls `runWorkerLoop(index)`. */
export interface ThreadStart {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  index: number;
}

export async function instantiate(threads: number): Promise<{ kernels: Kernels; memory: WebAssembly.Memory }> {
  const shared = threads > 1;
  const bytes = Uint8Array.from(atob(shared ? threadedModule : plainModule), (char) => char.charCodeAt(0));
  const memory = new WebAssembly.Memory({ ...MEMORY_PAGES, shared });
  const { module, instance } = await WebAssembly.instantiate(bytes, { env: { memory } });
  const kernels = instance.exports as unknown as Kernels;
  // Each instantiation rewrites the module's data segment, so no kernel may run until all threads have started.
  await Promise.all(Array.from({ length: threads - 1 }, (_, i) => startThread({ module, memory, index: i + 1 })));
  kernels.setThreadCount(threads);
  return { kernels, memory };
}
