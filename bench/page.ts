// Training in the built page, beside the command: node bench/page.ts [--data DIR] [--threads N] [--epochs N]
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import type { Page } from "@playwright/test";
import type { WhenHidden } from "../scripts/plainBrowser.ts";
import { median } from "../src/lab/benchmark.ts";
import { button, dropFiles, onPlainPage, timeAnswer, watchTasks } from "./plainPage.ts";

/** A run of the `small` preset on WASM. */
export interface PageRun {
  /** The path of the file of "train", "valid" or "test". */
  file(split: string): string;
  threads: number;
  /** At least 2, since the first is a warm-up. */
  epochs: number;
}

export interface Speed {
  /** By the clock from the second epoch on, with validation, saving and all that the page draws. */
  rowsPerSecond: number;
  /** Over the time of the updates alone, as the page and the command show it. */
  updateRowsPerSecond: number;
}

type Reading = [milliseconds: number, updates: number];
type Ending = { readings: Reading[]; rows: number; shown: number };

/** Runs in the page, so it can use nothing else of this file. */
function speedAtEnd(): Promise<Ending> {
  const { promise, resolve } = Promise.withResolvers<Ending>();
  const controls = document.querySelector(".run-controls")!;
  const numberIn = (element: Element, pattern: RegExp) =>
    Number(pattern.exec(element.textContent)![1].replaceAll(",", ""));
  let first: Reading | undefined;
  function look() {
    const epoch = numberIn(controls, /Epoch([\d.]*)/);
    const reading: Reading = [performance.now(), numberIn(controls, /Updates([\d,]*)/)];
    if (epoch > 1) first ??= reading;
    if (!/Finished|Stopped/.test(controls.textContent)) return;
    const rows = epoch * numberIn(document.body, /parameters · ([\d,]+) rows/);
    resolve({ readings: [first ?? reading, reading], rows, shown: numberIn(controls, /Rows a second([\d,]*)/) });
  }
  new MutationObserver(look).observe(controls, { subtree: true, childList: true, characterData: true });
  look();
  return promise;
}

const openView = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();

/** `rows` were trained on by the second reading. */
function clockRate([from, to]: Reading[], rows: number): number {
  if (from[1] === to[1]) throw new Error("The run was too short to time. Give it more epochs.");
  return (1000 * rows * (1 - from[1] / to[1])) / (to[0] - from[0]);
}

function onTrainView<Result>(
  { threads, epochs }: PageRun,
  use: (page: Page, whenHidden: WhenHidden) => Promise<Result>,
) {
  return onPlainPage(`?backend=wasm&threads=${threads}#train?epochs=${epochs}`, async (page, whenHidden) => {
    await page.getByRole("button", { name: `Device: WASM · ${threads} thread` }).waitFor();
    return use(page, whenHidden);
  });
}

/** Drops the files on the page, presses Train and opens a pinned row's pictures. */
async function startTraining(page: Page, { file }: PageRun): Promise<void> {
  await dropFiles(page, ["train", "valid", "test"].map(file));
  const chosen = page.getByLabel("Data set").locator(":checked");
  await chosen.filter({ hasNotText: /None|Starter set/ }).waitFor({ state: "attached" });
  await button(page, "Train").click();
  await button(page, "Pictures of row 1").click();
}

/** With `hidden`, another tab is in front from the first updates on. */
export function pageSpeed(run: PageRun, { hidden = false } = {}): Promise<Speed> {
  return onTrainView(run, async (page, whenHidden) => {
    await startTraining(page, run);
    const { readings, rows, shown } = hidden ? (await whenHidden(speedAtEnd)).value : await page.evaluate(speedAtEnd);
    return { rowsPerSecond: clockRate(readings, rows), updateRowsPerSecond: shown };
  });
}

/** The same run by `ktg train`, timed by its lines of validation. */
export async function commandSpeed({ file, threads, epochs }: PageRun): Promise<Speed> {
  const folder = mkdtempSync(join(tmpdir(), "ktg-bench-"));
  const files = [file("train"), "--valid", file("valid"), "--out", join(folder, "model.safetensors")];
  const flags = `--backend wasm --threads ${threads} --epochs ${epochs} --json`.split(" ");
  const { stdout, stderr } = spawn(process.execPath, ["dist/cli/ktg.js", "train", ...files, ...flags]);
  const readings: Reading[] = [];
  createInterface(stderr).on("line", (line) => {
    const step = /step (\d+): validation/.exec(line)?.[1];
    if (step) readings.push([performance.now(), Number(step)]);
  });
  const output = (await stdout.toArray()).join("");
  rmSync(folder, { recursive: true });
  const { rowsPerSecond, seconds } = JSON.parse(output);
  return {
    rowsPerSecond: clockRate([readings[0], readings.at(-1)!], rowsPerSecond * seconds),
    updateRowsPerSecond: rowsPerSecond,
  };
}

/**
 * From the drop of the files until the run's first validation has been saved, with a visit to Data and questions
 * typed in Ask on the way. Browsers report only tasks of 50 ms or more, so a `longestTaskMs` of 0 means none.
 */
export function responsiveness(run: Omit<PageRun, "epochs">) {
  const endless = { ...run, epochs: 1000 };
  return onTrainView(endless, async (page) => {
    const longestTask = await watchTasks(page);
    await startTraining(page, endless);
    await openView(page, "Ask");
    await page.getByRole("status", { name: "Question" }).getByText("?").first().waitFor();
    const delays: number[] = [];
    for (let count = 1; count <= 20; count++) {
      const text = `Station ${count} | operator | Northern Rail`;
      delays.push(await timeAnswer(page, "input", () => page.getByRole("textbox", { name: "Triples" }).fill(text)));
    }
    await openView(page, "Data");
    await page.getByRole("heading", { name: "Rows", exact: true }).waitFor();
    await openView(page, "Train");
    await button(page, "Pictures of row 1").click();
    await page
      .getByRole("region", { name: "BLEU-4", exact: true })
      .getByText(/^validation \d/)
      .waitFor();
    await button(page, "Pause").click();
    await button(page, "Resume").waitFor();
    const longestTaskMs = await longestTask();
    return { longestTaskMs, medianAnswerMs: median(delays), slowestAnswerMs: Math.max(...delays) };
  });
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      data: { type: "string", default: process.env.KTG_DATA },
      threads: { type: "string", default: String(Math.min(2, availableParallelism())) },
      epochs: { type: "string", default: "6" },
    },
  });
  const runOn = (folder: string, extension: string): PageRun => ({
    file: (split) => (values.data ? join(values.data, folder, split + extension) : `public/starter/${split}.jsonl`),
    threads: Number(values.threads),
    epochs: Number(values.epochs),
  });
  const run = runOn("pathquestion/standard", ".txt");
  const command = await commandSpeed(run);
  const speeds = { command, page: await pageSpeed(run), "hidden tab": await pageSpeed(run, { hidden: true }) };
  for (const [name, speed] of Object.entries(speeds)) {
    const text = (key: keyof Speed) => `${speed[key].toFixed(0)} rows/s (${(speed[key] / command[key]).toFixed(2)}x)`;
    console.log(`${name}: ${text("rowsPerSecond")} by the clock, ${text("updateRowsPerSecond")} in updates alone`);
  }
  const { longestTaskMs, medianAnswerMs, slowestAnswerMs } = await responsiveness(
    runOn("simplequestions/labelled", ".tsv"),
  );
  console.log(`longest main-thread task: ${longestTaskMs || "under 50"} ms`);
  console.log(`Ask meanwhile: median ${medianAnswerMs.toFixed(0)} ms, slowest ${slowestAnswerMs.toFixed(0)} ms`);
}

if (import.meta.main) await main();
