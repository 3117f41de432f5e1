import type { Remote } from "comlink";
import { create } from "zustand";
import { messageOf } from "../format.ts";
import { startComputeWorker } from "../workers/clients.ts";
import type { ComputeApi } from "../workers/compute.worker.ts";

export interface JobStatus {
  text: string;
  share?: number;
}

/** Long work in a worker of its own, which cancelling ends at once. */
export function createJob<Result>() {
  const useJob = create<{ status?: JobStatus; result?: Result; error?: string }>(() => ({}));
  let current: Worker | undefined;

  function cancel() {
    current?.terminate();
    current = undefined;
    useJob.setState({ status: undefined });
  }

  async function start(
    text: string,
    work: (api: Remote<ComputeApi>, report: (status: JobStatus) => void) => Promise<Result>,
  ) {
    cancel();
    const { worker, api } = startComputeWorker();
    current = worker;
    const update: (state: ReturnType<typeof useJob.getState>) => void = (state) => {
      if (current === worker) useJob.setState(state);
    };
    update({ status: { text }, error: undefined });
    try {
      update({ result: await work(api, (status) => update({ status })) });
    } catch (error) {
      update({ error: messageOf(error) });
    }
    if (current === worker) cancel();
  }

  return { useJob, start, cancel };
}
