import type { Command } from "commander";
import { splitData } from "../lab/data.ts";
import type { ComputeOptions, TrainingSettings } from "../lab/settings.ts";
import { describeDevice, withEngine } from "./engine.ts";
import { readDataset } from "./files.ts";
import {
  addComputeOptions,
  addShapeOptions,
  columnsOption,
  FILES_HELP,
  jsonOption,
  presetOption,
  seedOption,
  settingsFrom,
  wholeNumber,
} from "./options.ts";
import { print } from "./output.ts";

interface Options extends ComputeOptions, Pick<TrainingSettings, "preset" | "width" | "batchSize" | "seed"> {
  steps: number;
  columns?: string[];
  json?: boolean;
}

async function bench(paths: string[], options: Options, command: Command): Promise<void> {
  const { preset, width, batchSize, seed } = options;
  const settings = settingsFrom(command, { preset, width, batchSize, seed });
  const { train } = splitData(await readDataset(paths, options), { seed, shares: "train" });
  const { timeTraining } = await import("../lab/benchmark.ts");
  await withEngine(options, async (engine) => {
    const timing = await timeTraining(engine, train, settings, options.steps);
    const dispatches = timing.backend === "webgpu" ? `, ${timing.dispatchesPerStep.toFixed(0)} dispatches` : "";
    const text =
      `${describeDevice(engine.info)}, ${timing.kernels} kernels: ${timing.rowsPerSecond.toFixed(0)} rows/s` +
      `${dispatches}, ${timing.hostMsPerStep.toFixed(1)} ms of host time a step`;
    await print(options.json ? JSON.stringify(timing) : text);
  });
}

export function addBench(program: Command): void {
  const command = program
    .command("bench")
    .description("time real training steps on these rows, after a warm-up")
    .argument("<file...>", FILES_HELP)
    .option("--steps <n>", "steps to time", wholeNumber(1), 30)
    .addOption(presetOption())
    .addOption(seedOption("the seed of the weights and the batches"))
    .addOption(columnsOption())
    .addOption(jsonOption());
  addComputeOptions(addShapeOptions(command)).action(bench);
}
