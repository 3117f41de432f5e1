import { createEndpoint, transfer, wrap } from "comlink";
import type { ComputeApi } from "./compute.worker.ts";
import type { DataApi } from "./data.worker.ts";

function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

/** Asking, training and each long job get a worker of their own, from one script that is downloaded once. */
export function startComputeWorker() {
  const worker = new Worker(new URL("./compute.worker.ts", import.meta.url), { type: "module" });
  return { worker, api: wrap<ComputeApi>(worker) };
}

export const askWorker = once(() => startComputeWorker().api);

/** Each data set is read in a worker of its own, so that cancelling it or a crash leaves the loaded one as it was. */
export function startDataWorker() {
  const worker = new Worker(new URL("./data.worker.ts", import.meta.url), { type: "module" });
  return { worker, api: wrap<DataApi>(worker) };
}

/** Another worker that is just starting may still ask the replaced one for its rows. */
const GRACE_MS = 20_000;

let loadedData: ReturnType<typeof startDataWorker>;

export function replaceDataWorker(next: typeof loadedData) {
  const replaced = loadedData;
  loadedData = next;
  if (replaced) setTimeout(() => replaced.worker.terminate(), GRACE_MS);
}

/** The worker that holds the loaded data set. */
export const dataWorker = () => loadedData.api;

/** A line to the data worker, to hand to another worker: rows go between the two and never through the page. */
export async function connectToData(): Promise<MessagePort> {
  const port = await dataWorker()[createEndpoint]();
  return transfer(port, [port]);
}
