import { create } from "zustand";
import type { ComputeInfo, ComputeOptions } from "../../engine/computeInfo.ts";
import { messageOf } from "../format.ts";
import { latestOnly } from "../workers/latestOnly.ts";
import { stopTrainer, withTrainer } from "../workers/trainingClient.ts";

export type Backend = NonNullable<ComputeOptions["backend"]>;

function backendInUrl(): Backend {
  const name = new URLSearchParams(location.search).get("backend");
  return name === "webgpu" || name === "wasm" ? name : "auto";
}

export const useDevice = create<{ backend: Backend; info?: ComputeInfo; error?: string }>(() => ({
  backend: backendInUrl(),
}));

/** What to open an engine with. `?threads=N` in the address sets the number of WASM threads. */
export function deviceOptions(): ComputeOptions {
  const threads = new URLSearchParams(location.search).get("threads");
  return { backend: useDevice.getState().backend, threads: threads ? Number(threads) : undefined };
}

const openDevice = latestOnly(async (options: ComputeOptions) => {
  try {
    useDevice.setState({ info: await withTrainer((api) => api.openDevice(options)), error: undefined });
  } catch (error) {
    useDevice.setState({ info: undefined, error: messageOf(error) });
  }
});

export async function chooseBackend(backend: Backend) {
  const url = new URL(location.href);
  if (backend === "auto") url.searchParams.delete("backend");
  else url.searchParams.set("backend", backend);
  history.replaceState(null, "", url);
  useDevice.setState({ backend, info: undefined, error: undefined });
  await openDevice(deviceOptions());
}

/** Ends the training worker and opens the device in a new one, which is the only way to get a lost GPU back. */
export function restartDevice(): void {
  stopTrainer();
  void chooseBackend(useDevice.getState().backend);
}
