// Prints the tables of docs/speed.md:
// npm run bench -- [--data DIR] [--peer COMMAND] [--gpu-peer COMMAND] [--only PARTS] [--rounds N]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { openEngine } from "../src/lab/compute.ts";
import { PRESETS } from "../src/train/settings.ts";
import {
  commandTiming,
  type DataName,
  dataSets,
  inTurns,
  memoryReadings,
  peakMegabytes,
  peerResult,
  scoredPerSecond,
  secondsToReady,
  selfCriticalCost,
} from "./training.ts";

const { values: options } = parseArgs({
  options: {
    data: { type: "string", default: process.env.KTG_DATA },
    peer: { type: "string" },
    "gpu-peer": { type: "string" },
    only: { type: "string" },
    rounds: { type: "string", default: "3" },
  },
});
const sets = dataSets(options.data);
const [first, last] = [sets[0], sets.at(-1)!];
const rounds = Number(options.rounds);

const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const print = (...cells: string[]): void => console.log(`| ${[0, 1, 2, 3].map((i) => cells[i] ?? "").join(" | ")} |`);

function compare(what: string, ours: number, other?: number): void {
  print(what, figure(ours), ...(other ? [figure(other), `${figure(ours / other)}x`] : []));
}

function peerFigure(data: DataName | undefined, flags: string, name: string, peer?: string): number {
  return peer && data ? peerResult(peer, `--data ${data} ${flags}`)[name] : NaN;
}

const threadsText = (threads: number): string => (threads === 1 ? "1 thread" : `${threads} threads`);

const PARTS: Record<string, () => void | Promise<void>> = {
  training() {
    const shapes = [
      { preset: "small", width: 128, threads: 1, steps: 100 },
      { preset: "small", width: 128, threads: 2, steps: 100 },
      { preset: "paper", width: 300, threads: 2, steps: 40 },
    ];
    for (const { preset, width, threads, steps } of shapes) {
      for (const { title, data, file } of sets) {
        const flags = ["--backend", "wasm", "--preset", preset, "--threads", threads, "--steps", steps];
        const [ours, peer] = inTurns(
          rounds,
          () => commandTiming(file("train"), ...flags).rowsPerSecond,
          () =>
            peerFigure(data, `--d ${width} --threads ${threads} --steps ${steps / 2}`, "rowsPerSecond", options.peer),
        );
        compare(`Training rows/s, ${title}, \`${preset}\`, ${threadsText(threads)}; peer`, ours, peer);
      }
    }
  },

  reference() {
    const timing = (...flags: (string | number)[]) => commandTiming(first.file("train"), "--backend", "wasm", ...flags);
    const [fused, reference] = [timing("--threads", 1), timing("--kernels", "reference", "--steps", 5)];
    compare(`Training rows/s, ${first.title}, 1 thread; reference ops`, fused.rowsPerSecond, reference.rowsPerSecond);
  },

  // Dispatches and host time follow the batch and not the width, which is kept small for a software GPU.
  webgpu() {
    for (const { title, file } of sets) {
      const timing = (kernels: string) =>
        commandTiming(file("train"), "--backend", "webgpu", "--kernels", kernels, "--width", 8, "--steps", 3);
      const [fused, reference] = [timing("fused"), timing("reference")];
      compare(
        `WebGPU dispatches a step, ${title}; reference ops`,
        fused.dispatchesPerStep,
        reference.dispatchesPerStep,
      );
      compare(`WebGPU submits a step, ${title}; reference ops`, fused.submitsPerStep, reference.submitsPerStep);
      compare(`WebGPU host ms a step, ${title}; reference ops`, fused.hostMsPerStep, reference.hostMsPerStep);
    }
  },

  async gpu() {
    const { info, close } = await openEngine();
    close();
    if (info.backend !== "webgpu") return print(`Speed on a GPU: not measured. ${info.whyNotGpu}`);
    for (const [preset, { width }] of Object.entries(PRESETS)) {
      for (const { title, data, file } of sets) {
        const timing = (...flags: (string | number)[]) =>
          commandTiming(file("train"), "--backend", "webgpu", "--preset", preset, ...flags).rowsPerSecond;
        const [ours, peer, reference] = inTurns(
          rounds,
          () => timing("--steps", 300),
          () => peerFigure(data, `--d ${width} --steps 100`, "rowsPerSecond", options["gpu-peer"]),
          () => timing("--kernels", "reference", "--steps", 5),
        );
        compare(`Training rows/s, ${title}, \`${preset}\`, ${info.device}; peer`, ours, peer);
        compare("The same; reference ops", ours, reference);
      }
    }
  },

  async generation() {
    for (const set of sets) {
      const peer = peerFigure(set.data, "--threads 2 --epochs 1", "scoredPerSecond", options.peer);
      const ours = await scoredPerSecond(set, { backend: "wasm", threads: 2 });
      compare(`Greedy questions scored a second, ${set.title}, 2 threads; peer`, ours, peer);
    }
  },

  async critical() {
    for (const set of sets) {
      const { critical, supervised } = await selfCriticalCost(set);
      compare(`Self-critical ms a step, ${set.title}, 1 thread; supervised`, critical, supervised);
    }
  },

  async ready() {
    compare(`Seconds to read ${last.title} and be ready to train`, await secondsToReady(last));
  },

  memory() {
    const files = [last.file("train"), "--valid", last.file("valid")];
    const peak = peakMegabytes(...files, "--backend", "wasm", "--preset", "paper", "--epochs", 1);
    compare(`Peak MB of \`ktg train\`, an epoch of ${last.title} at \`paper\``, peak);
    print("Memory at steps 500 and 2,500, WASM, `small`", memoryReadings(first.file("train"), "wasm", 128, 64));
    print("The same on WebGPU, width 8, batch 2", memoryReadings(first.file("valid"), "webgpu", 8, 2));
  },
};

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}\n`);
print("What; against", "Ours", "Against", "Ratio");
print("---", "---", "---", "---");
for (const part of options.only?.split(",") ?? Object.keys(PARTS)) await PARTS[part]();
process.exit();
