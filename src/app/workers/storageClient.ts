import { wrap, type Remote } from "comlink";
import type { StorageApi } from "./storage.worker.ts";

let api: Remote<StorageApi> | undefined;

/** Reads and writes the files of models and runs, so that neither Ask nor training waits for that. */
export const storageWorker = () =>
  (api ??= wrap<StorageApi>(new Worker(new URL("./storage.worker.ts", import.meta.url), { type: "module" })));
