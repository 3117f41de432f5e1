import type { ComputeOptions } from "../../engine/computeInfo.ts";
import { compareKernels } from "../../lab/benchmark.ts";
import type { TrainingSettings } from "../../lab/settings.ts";
import { fetchSplits } from "./dataPort.ts";

// A job's worker ends with the job, and takes its engine with it.

export async function checkSpeed(
  settings: TrainingSettings,
  options: ComputeOptions,
  dataPort: MessagePort,
  onProgress: (text: string) => void,
) {
  const { rows } = await fetchSplits(dataPort, ["train"]);
  return compareKernels(rows[0], settings, options, onProgress);
}
