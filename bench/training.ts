// Training and generation, through the built command and in this process, beside the PyTorch peer.
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { loadAsset } from "../scripts/assets.ts";
import { softwareVulkanEnv } from "../scripts/browser.js";
import { rowsOf } from "../scripts/rows.ts";
import type { ComputeOptions } from "../src/engine/computeInfo.ts";
import { mayHaveGpu } from "../src/engine/platform/node.ts";
import { median, type Timing } from "../src/lab/benchmark.ts";
import { openEngine } from "../src/lab/compute.ts";
import { openGenerator } from "../src/lab/generate.ts";
import type { Model } from "../src/lab/models.ts";
import { resolveSettings } from "../src/lab/settings.ts";
import { startRun } from "../src/lab/train.ts";
import { bleuOfQuestions } from "../src/metrics/score.ts";

export type DataName = "pq" | "sq";

export interface DataSet {
  title: string;
  /** The peer's name for it. */
  data?: DataName;
  file(split: string): string;
}

/** The public data in `folder`, or else the starter data. */
export function dataSets(folder?: string): DataSet[] {
  if (!folder) return [{ title: "the starter data", file: (split) => `public/starter/${split}.jsonl` }];
  return [
    { title: "PathQuestion", data: "pq", file: (split) => join(folder, `pathquestion/standard/${split}.txt`) },
    { title: "SimpleQuestions", data: "sq", file: (split) => join(folder, `simplequestions/labelled/${split}.tsv`) },
  ];
}

const COMMAND = "dist/cli/ktg.js";
const { VK_ICD_FILENAMES }: { VK_ICD_FILENAMES?: string } = mayHaveGpu() ? {} : softwareVulkanEnv();
const env = {
  ...process.env,
  ...(VK_ICD_FILENAMES && { VK_ICD_FILENAMES, LD_LIBRARY_PATH: dirname(VK_ICD_FILENAMES) }),
};

const splitsOf = ({ file }: DataSet) => Promise.all(["train", "valid", "test"].map((split) => rowsOf(file(split))));

export function memoryReadings(...args: (string | number)[]): string {
  const flags = ["--expose-gc", "bench/memory.ts", ...args.map(String)];
  return execFileSync(process.execPath, flags, { env, stdio: "pipe" }).toString().trim();
}

export function ktg(args: (string | number)[], nodeFlags: string[] = []): string {
  return execFileSync(process.execPath, [...nodeFlags, COMMAND, ...args.map(String)], {
    env,
    stdio: "pipe",
  }).toString();
}

export const commandTiming = (file: string, ...flags: (string | number)[]): Timing =>
  JSON.parse(ktg(["bench", file, "--json", ...flags]));

/** The peer's last line of JSON. */
export function peerResult(peer: string, flags: string): Record<string, number> {
  return JSON.parse(execSync(`${peer} ${flags}`).toString().trim().split("\n").at(-1)!);
}

/** The medians of each measure, taken in turns so that a drifting machine affects all alike. */
export function inTurns(rounds: number, ...measures: (() => number)[]): number[] {
  const taken = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, i) => median(taken.map((round) => round[i])));
}

/** What the peer times: after one epoch, greedy questions and BLEU-4 for the validation and test rows. */
export async function scoredPerSecond(set: DataSet, compute: ComputeOptions): Promise<number> {
  const [train, valid, test] = await splitsOf(set);
  const engine = await openEngine(compute);
  const settings = resolveSettings({ epochs: 1 });
  const run = await startRun(engine, { train, valid: [], dataName: "", tokenisation: "words", settings, loadAsset });
  while (!(await run.events.next()).done);
  const generator = openGenerator(engine, await run.model("latest"));
  const rows = [...valid, ...test];
  const started = performance.now();
  const generated = await generator.generate(rows, { decode: "greedy" });
  bleuOfQuestions(
    generated.map(({ question }) => question),
    rows,
    "words",
  );
  const seconds = (performance.now() - started) / 1000;
  engine.close();
  return rows.length / seconds;
}

/** From the files' bytes to a run whose next act is its first update. */
export async function secondsToReady(set: DataSet): Promise<number> {
  const engine = await openEngine({ backend: "wasm" });
  const started = performance.now();
  const [train, valid] = await splitsOf(set);
  await startRun(engine, { train, valid, dataName: "", tokenisation: "words", settings: resolveSettings(), loadAsset });
  const seconds = (performance.now() - started) / 1000;
  engine.close();
  return seconds;
}

/** The peak resident memory of `ktg train`, in MB. */
export function peakMegabytes(...args: (string | number)[]): number {
  const folder = mkdtempSync(join(tmpdir(), "ktg-bench-"));
  const report = `import { isMainThread } from "node:worker_threads";
    if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;
  try {
    const flags = ["--import", `data:text/javascript,${encodeURIComponent(report)}`];
    const output = ktg(["train", ...args, "--out", join(folder, "model.safetensors")], flags);
    return (Number(output.trim().split("\n").at(-1)) * 1024) / 1e6;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The milliseconds of a step of each stage, once the model writes questions of a normal length. */
export async function selfCriticalCost({ file }: DataSet) {
  const engine = await openEngine({ backend: "wasm", threads: 1 });
  const input = { train: await rowsOf(file("train")), valid: [], dataName: "", loadAsset };
  async function train(settings: Parameters<typeof resolveSettings>[0], from?: Model) {
    const run = await startRun(engine, { ...input, tokenisation: "words", settings: resolveSettings(settings), from });
    const seconds = [];
    for await (const event of run.events) if (event.kind === "step") seconds.push(event.seconds);
    return {
      model: await run.model("latest").finally(run.close),
      ms: (1000 * (seconds.at(-1)! - seconds.at(-41)!)) / 40,
    };
  }
  const supervised = await train({ steps: 300 });
  const critical = await train({ steps: 50, reward: "dpts" }, supervised.model);
  engine.close();
  return { critical: critical.ms, supervised: supervised.ms };
}
