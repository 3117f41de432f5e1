import type { Row } from "../data/row.ts";
import type { ComputeInfo, ComputeOptions } from "../engine/computeInfo.ts";
import type { Engine } from "../engine/engine.ts";
import type { StepEvent } from "../train/events.ts";
import type { TrainingSettings } from "../train/settings.ts";
import { openEngine } from "./compute.ts";
import { type RunInput, startRun } from "./train.ts";

export interface Timing extends Pick<ComputeInfo, "backend" | "kernels" | "threads"> {
  rowsPerSecond: number;
  /** On WebGPU only; 0 on WASM. */
  dispatchesPerStep: number;
  submitsPerStep: number;
  /** The median time from starting a batch to handing over its last command. On WASM that is the whole step. */
  hostMsPerStep: number;
  /** From the first step on, the warm-up included. */
  losses: number[];
}

const WARM_UP_STEPS = 5;
/** Five steps from one seed must give losses this close on any two engines. */
const AGREEMENT = 0.002;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Times real updates, with batch preparation, dropout and the optimiser, after a warm-up. */
export async function timeTraining(
  engine: Engine,
  rows: Row[],
  settings: TrainingSettings,
  steps: number,
  start: Pick<RunInput, "from" | "loadAsset"> = { loadAsset: () => Promise.reject(new Error("No assets were given.")) },
): Promise<Timing> {
  const { backend, kernels, threads, software } = engine.info;
  // Host time is taken a step at a time. A real GPU then does as many steps again, running ahead as it does in training.
  const pipelined = backend === "webgpu" && kernels === "fused" && !software;
  const total = WARM_UP_STEPS + (pipelined ? 2 : 1) * steps;
  const input = {
    train: rows,
    valid: [],
    dataName: "",
    tokenisation: "words",
    settings: { ...settings, steps: total, wordVectors: false },
  };
  const run = await startRun(engine, { ...input, ...start } as RunInput);
  const losses: number[] = [];

  async function take(count: number) {
    const [before, began] = [{ ...engine.counters }, performance.now()];
    const hostMs: number[] = [];
    let rowsDone = 0;
    for (let i = 0; i < count; i++) {
      const started = performance.now();
      const event = (await run.events.next()).value as StepEvent;
      hostMs.push(engine.counters.handedOverAt - started);
      rowsDone += event.rows;
      losses.push(event.loss);
    }
    return {
      rowsPerSecond: (1000 * rowsDone) / (performance.now() - began),
      dispatchesPerStep: (engine.counters.dispatches - before.dispatches) / count,
      submitsPerStep: (engine.counters.submits - before.submits) / count,
      hostMsPerStep: median(hostMs),
    };
  }

  try {
    run.runAhead(false);
    await take(WARM_UP_STEPS);
    const timed = await take(steps);
    run.runAhead(true);
    const { rowsPerSecond } = pipelined ? await take(steps) : timed;
    return { backend, kernels, threads, ...timed, rowsPerSecond, losses };
  } finally {
    run.close();
  }
}

export interface Comparison {
  device: ComputeInfo;
  fused: Timing;
  reference: Timing;
  speedUp: number;
  /** The largest relative difference between the two losses of a step, over the warm-up. */
  largestLossGap: number;
  agree: boolean;
  text: string;
}

/** The fused kernels against stock TensorFlow.js ops on one device, with the same rows and seed. */
export async function compareKernels(
  rows: Row[],
  settings: TrainingSettings,
  options: ComputeOptions,
  onProgress?: (text: string) => void,
): Promise<Comparison> {
  async function measure(options: ComputeOptions, steps: number) {
    const engine = await openEngine(options);
    const timing = await timeTraining(engine, rows, settings, engine.info.software ? 2 : steps).finally(engine.close);
    return { timing, device: engine.info };
  }
  onProgress?.("Timing the fused kernels");
  const { timing: fused, device } = await measure({ ...options, kernels: "fused" }, 60);
  onProgress?.("Timing stock TensorFlow.js");
  const { timing: reference } = await measure({ backend: device.backend, kernels: "reference" }, 5);

  const gaps = reference.losses.slice(0, WARM_UP_STEPS).map((loss, i) => Math.abs(fused.losses[i] - loss) / loss);
  const largestLossGap = Math.max(...gaps);
  const agree = largestLossGap <= AGREEMENT;
  const speedUp = fused.rowsPerSecond / reference.rowsPerSecond;
  const describe = ({ rowsPerSecond, threads, dispatchesPerStep, hostMsPerStep }: Timing): string =>
    `${rowsPerSecond.toFixed(0)} rows/s, ` +
    (device.backend === "wasm"
      ? `${threads} thread${threads > 1 ? "s" : ""}`
      : `${dispatchesPerStep.toFixed(0)} dispatches and ${hostMsPerStep.toFixed(1)} ms of host time a step`);
  const text = [
    `Device: ${device.backend} on ${device.device}${device.software ? " (software, not a GPU)" : ""}`,
    `Model: width ${settings.width}, batch ${settings.batchSize}, ${rows.length} rows`,
    `Fused: ${describe(fused)}`,
    `Stock: ${describe(reference)}`,
    `Speed-up: ${speedUp.toFixed(1)}x`,
    `Losses ${agree ? "agree" : "DISAGREE"}: at most ${(100 * largestLossGap).toFixed(3)}% apart over ${WARM_UP_STEPS} steps`,
  ].join("\n");
  return { device, fused, reference, speedUp, largestLossGap, agree, text };
}
