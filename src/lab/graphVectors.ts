import { fitVectors, initialVectors, type TransEOptions, type Vectors } from "../models/transe/fit.ts";
import { filteredHits, holdOut, nearestEntities, type Hits } from "../models/transe/ranking.ts";
import { nameNodes, type Graph, type NamedNode } from "./graph.ts";

export { TRANSE_EPOCHS } from "../models/transe/fit.ts";

export interface VectorProgress {
  stage: "training" | "scoring";
  /** Of this stage, in 0..1. */
  share: number;
  /** The mean loss of each finished epoch. */
  losses: number[];
}

export interface VectorReport {
  losses: number[];
  secondsPerEpoch: number;
  heldOut: number;
  /** Absent if the graph is too small to spare a triple. */
  hitsAt10?: Hits;
}

export interface GraphVectors extends Vectors {
  report: VectorReport;
}

function* reporting<Step, Result>(steps: Generator<Step, Result>, report: (step: Step) => VectorProgress) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    yield report(value);
  }
}

/** Trains TransE on all but a few triples, and scores it on those. Yields often, so that a host can stay responsive. */
export function* learnVectors(graph: Graph, options: TransEOptions): Generator<VectorProgress, GraphVectors> {
  const { training, heldOut } = holdOut(graph, options.seed);
  const losses: number[] = [];
  const vectors = yield* reporting(initialVectors(graph, options.seed), () => ({
    stage: "training",
    share: 0,
    losses,
  }));
  const started = performance.now();
  yield* reporting(fitVectors(vectors, training, options), ({ epoch, epochs, loss }) => {
    if (epoch === losses.length + 1) losses.push(loss);
    return { stage: "training", share: epoch / epochs, losses };
  });
  const secondsPerEpoch = (performance.now() - started) / 1000 / losses.length;
  const report: VectorReport = { losses, secondsPerEpoch, heldOut: heldOut.subjects.length };
  if (report.heldOut > 0) {
    const scoring = filteredHits(graph, vectors, heldOut);
    report.hitsAt10 = yield* reporting(scoring, (share) => ({ stage: "scoring", share, losses }));
  }
  return { ...vectors, report };
}

export type Neighbour = NamedNode & { cosine: number };

export function neighbourhood(graph: Graph, vectors: Vectors, node: number, count = 10): Neighbour[] {
  const nearest = nearestEntities(vectors, node, count);
  const [, ...named] = nameNodes(graph, [node, ...nearest.map((other) => other.node)]);
  return named.map((other, i) => ({ ...other, cosine: nearest[i].cosine }));
}
