// Times a knowledge base and one ten times its size: in this process, through the command, and in the page.
// After `npm run build`: node bench/graph.ts TRIPLES [--only explore|large|pairs|decodings] [--all-pairs]
// Of the large graph, only as many pairs are generated as the first has, unless --all-pairs is given.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { degree, nodeKey } from "../src/data/knowledgeBase.ts";
import { openData } from "../src/lab/data.ts";
import { openGraph, sizeOf, type Graph } from "../src/lab/graph.ts";
import { picture, questionOf, suggestEdges } from "../src/lab/graphExplorer.ts";
import { drawWithoutRepeats } from "../src/models/centre/draws.ts";
import { timeHubs, timePage } from "./graph/page.ts";
import { compareDecodings, timePairs } from "./graph/pairs.ts";
import { report, seconds, spread, timed } from "./graph/timing.ts";

const COPIES = 10;
const CENTRES = 500;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, "all-pairs": { type: "boolean" } },
});
if (positionals.length !== 1) throw new Error("Name one file of triples, such as FB13's.");
const command = "dist/cli/ktg.js";

function someSubjects(graph: Graph): number[] {
  const nodes = [...drawWithoutRepeats(graph.entities.length, 1)];
  return nodes.filter((node) => degree(graph.outgoing, node) > 0).slice(0, CENTRES);
}

/** Each subject is copied. Other entities are shared, so that a common value has ten times the neighbours. */
function copied(graph: Graph, copies: number, share = 1): string {
  const { subjects, relations, objects } = graph.triples;
  const name = (node: number, copy: number) =>
    nodeKey(graph.entities[node]) + (copy > 0 && degree(graph.outgoing, node) > 0 ? `_${copy}` : "");
  const copyOf = (copy: number) =>
    Array.from(
      subjects.subarray(0, share * subjects.length),
      (subject, i) => `${name(subject, copy)}\t${graph.relations[relations[i]]}\t${name(objects[i], copy)}\n`,
    );
  return Array.from({ length: copies }, (_, copy) => copyOf(copy).join("")).join("");
}

const readRows = async (path: string) => (await openData([{ name: basename(path), bytes: readFileSync(path) }])).rows;

async function timeLibrary(path: string): Promise<string[]> {
  const [rows, readMs] = await timed(() => readRows(path));
  const [graph, indexMs] = await timed(() => openGraph(rows));
  const { triples, entities } = sizeOf(graph);
  console.log(`${basename(path)}: ${triples.toLocaleString("en")} triples, ${entities.toLocaleString("en")} entities`);
  report("library: read + index", `${seconds(readMs)} + ${seconds(indexMs)}`);
  const centres = someSubjects(graph);
  const times = [];
  for (const centre of centres) {
    const [, ms] = await timed(() => {
      picture(graph, centre, "same-type");
      const edges = suggestEdges(graph, centre, "same-type", 0);
      if (edges.length > 0) questionOf(graph, { centre, expansion: "same-type", edges });
    });
    times.push(ms);
  }
  report("library: centre graph with its question", spread(times));
  return centres.map((node) => nodeKey(graph.entities[node]));
}

async function timeCommand(path: string, entity: string) {
  const ktg = (...args: string[]) => execFileSync(process.execPath, [command, ...args], { stdio: "pipe" });
  report("ktg centre: start to exit", seconds((await timed(() => ktg("centre", path, "--entity", entity)))[1]));
  const { secondsPerEpoch } = JSON.parse(String(ktg("transe", path, "--epochs", "2", "--json")));
  report("ktg transe: an epoch", seconds(1000 * secondsPerEpoch));
}

async function timeExploring(path: string) {
  const entities = await timeLibrary(path);
  await timeCommand(path, entities[0]);
  await timePage(path, entities);
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
const folder = mkdtempSync(join(tmpdir(), "ktg-bench-"));
try {
  const [given, small, large] = [positionals[0], join(folder, "a-tenth.tsv"), join(folder, "ten-times.tsv")];
  const graph = openGraph(await readRows(given));
  writeFileSync(small, copied(graph, 1, 1 / COPIES));
  writeFileSync(large, copied(graph, COPIES));
  const wants = (part: string) => (values.only ?? part) === part;
  if (wants("explore")) {
    await timeExploring(given);
    await timeHubs(folder);
  }
  if (wants("large")) await timeExploring(large);
  if (wants("pairs")) {
    console.log("ktg generate --hops 1 --format jsonl, from start to exit");
    await timePairs(command, small);
    const pairs = await timePairs(command, given);
    await timePairs(command, large, values["all-pairs"] ? undefined : pairs);
  }
  if (wants("decodings")) compareDecodings(command, given);
} finally {
  rmSync(folder, { recursive: true });
}
