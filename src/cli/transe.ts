import type { Command } from "commander";
import { findEntity, openGraph, sizeOf, type Graph } from "../lab/graph.ts";
import {
  learnVectors,
  neighbourhood,
  TRANSE_EPOCHS,
  type GraphVectors,
  type VectorReport,
} from "../lab/graphVectors.ts";
import { readDataset } from "./files.ts";
import { columnsOption, FILES_HELP, jsonOption, seedOption, wholeNumber } from "./options.ts";
import { counted, percent, print, printEach, status } from "./output.ts";

interface TransEOptions {
  epochs: number;
  seed: number;
  near?: string;
  json?: boolean;
  columns?: string[];
}

function learn(graph: Graph, { epochs, seed }: TransEOptions): GraphVectors {
  const learning = learnVectors(graph, { epochs, seed });
  for (;;) {
    const { done, value } = learning.next();
    if (done) return value;
    const { stage, share, losses } = value;
    const loss = losses.length > 0 ? `  loss ${losses[losses.length - 1].toFixed(4)}` : "";
    status(
      stage === "training"
        ? `epoch ${(share * epochs).toFixed(1)} of ${epochs}${loss}`
        : `ranking ${Math.round(100 * share)}%`,
    );
  }
}

function hitsLine({ hitsAt10: hits, heldOut }: VectorReport): string {
  if (!hits) return "The graph is too small to hold triples out for Hits@10.";
  const sides = `objects ${percent(hits.objects)}%, subjects ${percent(hits.subjects)}%`;
  return `Filtered Hits@10 ${percent(hits.mean)}% (${sides}) on ${counted(heldOut, "held-out triple")}`;
}

async function transe(paths: string[], options: TransEOptions) {
  const graph = openGraph((await readDataset(paths, options)).rows);
  // A misspelt name fails before the training, and not after it.
  const node = options.near === undefined ? undefined : findEntity(graph, options.near);
  const vectors = learn(graph, options);
  const { losses, secondsPerEpoch, heldOut, hitsAt10 } = vectors.report;
  const loss = losses[losses.length - 1];
  const nearest =
    node === undefined ? undefined : neighbourhood(graph, vectors, node).map(({ name, cosine }) => ({ name, cosine }));

  if (options.json) {
    const [mean, objects, subjects] = [hitsAt10?.mean ?? null, hitsAt10?.objects ?? null, hitsAt10?.subjects ?? null];
    const hits = { heldOut, hitsAt10: mean, objectHitsAt10: objects, subjectHitsAt10: subjects };
    return print(JSON.stringify({ ...sizeOf(graph), epochs: losses.length, secondsPerEpoch, loss, ...hits, nearest }));
  }
  const size = `${counted(sizeOf(graph).triples, "triple")}, ${counted(losses.length, "epoch")}`;
  await print(`${size} of ${secondsPerEpoch.toFixed(2)} s, loss ${loss.toFixed(4)}\n${hitsLine(vectors.report)}`);
  if (nearest) await print(`Nearest to ${graph.entities[node!].label}, by cosine:`);
  await printEach(nearest ?? [], ({ name, cosine }) => `${cosine.toFixed(3).padStart(7)}  ${name}`);
}

export function addTransE(program: Command): void {
  program
    .command("transe")
    .description("learn TransE vectors for a graph, and score them on held-out triples")
    .argument("<file...>", FILES_HELP)
    .option("--epochs <n>", "passes over the triples", wholeNumber(1), TRANSE_EPOCHS)
    .option("--near <name>", "list the entities nearest to this one")
    .addOption(seedOption("the seed of the vectors and of the held-out triples"))
    .addOption(jsonOption())
    .addOption(columnsOption())
    .action(transe);
}
