import { releaseProxy, wrap, type Remote } from "comlink";
import type { Split } from "../../lab/data.ts";
import type { DataApi, RunPurpose } from "./data.worker.ts";

/** Makes one request of the loaded data over a port from `connectToData`, and closes the port. */
export async function askData<Result>(port: MessagePort, ask: (data: Remote<DataApi>) => Promise<Result>) {
  const data = wrap<DataApi>(port);
  try {
    return await ask(data);
  } finally {
    data[releaseProxy]();
  }
}

export const fetchSplits = (port: MessagePort, splits: Split[]) => askData(port, (data) => data.exportSplits(splits));

export const fetchRunData = (port: MessagePort, purpose: RunPurpose) =>
  askData(port, (data) => data.exportRunData(purpose));
