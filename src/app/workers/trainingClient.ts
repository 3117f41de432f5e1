import type { Remote } from "comlink";
import { newId } from "../runs/runRecord.ts";
import { startComputeWorker } from "./clients.ts";
import type { ComputeApi } from "./compute.worker.ts";

let trainer: { api: Remote<ComputeApi>; stopped: AbortController } | undefined;

function startTrainer(): NonNullable<typeof trainer> {
  const { worker, api } = startComputeWorker();
  const stopped = new AbortController();
  const stop = () => stopped.abort();
  stopped.signal.onabort = () => {
    worker.terminate();
    trainer = undefined;
  };
  worker.onerror = stop;
  // A worker that is killed sends no event, but the browser frees its locks.
  const lock = `ktg worker ${newId()}`;
  if (isSecureContext) void api.holdLock(lock).then(() => navigator.locks.request(lock, stop));
  return { api, stopped };
}

/** Calls the training worker, starting one if need be. The call fails if the worker dies first. */
export function withTrainer<Result>(call: (api: Remote<ComputeApi>) => Promise<Result>): Promise<Result> {
  const { api, stopped } = (trainer ??= startTrainer());
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The training worker stopped."));
    stopped.signal.addEventListener("abort", fail);
    call(api)
      .then(resolve, reject)
      .finally(() => stopped.signal.removeEventListener("abort", fail));
  });
}

/** Ends the worker at once, with its engine and any run. */
export const stopTrainer = (): void => trainer?.stopped.abort();
