// Times each format's reader at two sizes: node bench/readers.ts
import { cpus } from "node:os";
import { WRITERS } from "../src/data/testing/writers.ts";
import { openData } from "../src/lab/data.ts";
import { timed } from "./graph/timing.ts";

const SIZES = [10_000, 100_000];

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
console.log(`Seconds for ${SIZES.map((size) => size.toLocaleString("en")).join(" and ")} facts, and their ratio`);
for (const [format, write] of Object.entries(WRITERS)) {
  const seconds = [];
  // The first pass warms the compiler up.
  for (const length of [SIZES[0], ...SIZES]) {
    const files = await write(Array.from({ length }, (_, i) => [`Town ${i}`, `road ${i % 20}`, `Town ${i >> 3}`]));
    const [, ms] = await timed(() => openData(files));
    seconds.push(ms / 1000);
  }
  const [, small, large] = seconds;
  console.log(`  ${format.padEnd(36)}${small.toFixed(2)}  ${large.toFixed(2)}  ${(large / small).toFixed(1)}`);
}
