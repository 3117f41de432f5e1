import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { report, seconds } from "./timing.ts";

const NEW_LINE = 10;
const MEMORY_EVERY_MS = 1000;
const COMPARED = 2000;

const residentMegabytes = (pid: number) =>
  Math.round(Number(spawnSync("ps", ["-o", "rss=", "-p", String(pid)]).stdout) / 1024);

/** Returns the number of pairs. Memory is that of the whole process, from its first pair to its last. */
export async function timePairs(command: string, path: string, limit?: number): Promise<number> {
  const options = ["--hops", "1", "--format", "jsonl", ...(limit ? ["--limit", String(limit)] : [])];
  const started = performance.now();
  const child = spawn(process.execPath, [command, "generate", path, ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(child, "close");
  const memory: number[] = [];
  let [pairs, firstAt, sampledAt] = [0, 0, 0];
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    for (let at = chunk.indexOf(NEW_LINE); at >= 0; at = chunk.indexOf(NEW_LINE, at + 1)) pairs++;
    firstAt ||= performance.now();
    if (performance.now() - sampledAt < MEMORY_EVERY_MS) continue;
    sampledAt = performance.now();
    memory.push(residentMegabytes(child.pid!));
  }
  if ((await closed)[0] !== 0) throw new Error(`ktg generate failed on ${path}.`);
  const ms = performance.now() - started;
  const rate = `${Math.round((1000 * pairs) / ms)} a second`;
  report(`${basename(path)}: ${pairs} pairs`, `${seconds(ms)}, ${rate}; the first after ${seconds(firstAt - started)}`);
  const alive = memory.filter(Boolean);
  const quarters = [1, 2, 3, 4].map((quarter) =>
    Math.max(0, ...alive.slice(((quarter - 1) * alive.length) / 4, (quarter * alive.length) / 4)),
  );
  report("  most memory in each quarter of the output", `${quarters.join(", ")} MB`);
  return pairs;
}

/** How often the slower decodings write another question than the one that bulk work uses. */
export function compareDecodings(command: string, path: string): void {
  const questions = (...options: string[]) =>
    execFileSync(
      process.execPath,
      [command, "generate", path, "--hops", "1", "--limit", String(COMPARED), ...options],
      {
        stdio: "pipe",
        encoding: "utf8",
      },
    ).split("\n");
  const usual = questions();
  console.log(`The first ${usual.length - 1} pairs`);
  for (const decode of ["beam", "consensus"]) {
    const differing = questions("--decode", decode).filter((question, i) => question !== usual[i]).length;
    report(`--decode ${decode} writes another question`, `${((100 * differing) / (usual.length - 1)).toFixed(1)}%`);
  }
}
