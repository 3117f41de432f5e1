import type { ThreadStart } from "../wasm/instance.ts";

onmessage = async ({ data: { module, memory, index } }: MessageEvent<ThreadStart>) => {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  postMessage("ready");
  (exports.runWorkerLoop as (index: number) => void)(index);
  close();
};
