import { once } from "node:events";
import type { Scores } from "../lab/score.ts";

const LINES_A_WRITE = 1_000;
const STATUS_INTERVAL_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

let statusShownAt = -Infinity;

/** Results go to standard output. Waits for a slow reader, so that output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export async function printEach<T>(items: T[], lineOf: (item: T) => string): Promise<void> {
  for (let first = 0; first < items.length; first += LINES_A_WRITE) {
    await print(
      items
        .slice(first, first + LINES_A_WRITE)
        .map(lineOf)
        .join("\n"),
    );
  }
}

/** Progress and warnings go to standard error. */
export function note(text: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${text}\n`);
}

/** A line of progress that the next output replaces. It shows on a terminal only. */
export function status(text: string): void {
  if (!process.stderr.isTTY || performance.now() - statusShownAt < STATUS_INTERVAL_MS) return;
  statusShownAt = performance.now();
  process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
}

export const percent = (score: number) => (100 * score).toFixed(2);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function scoresLine({ bleu4, meteor, rougeL }: Scores): string {
  return `BLEU-4 ${percent(bleu4)}  METEOR ${percent(meteor)}  ROUGE-L ${percent(rougeL)}`;
}
