import { create } from "zustand";
import type { VectorProgress, VectorReport } from "../../../lab/graphVectors.ts";
import { useGraph, whileOpen } from "./graphStore.ts";

/** Drawing after every slice would take a fifth of a lone core from training. */
const REPORT_MS = 200;

interface VectorState {
  /** The run under way. */
  run?: { epochs: number; started: number };
  progress?: VectorProgress & { secondsLeft?: number };
  /** Of the last run that finished. */
  report?: VectorReport;
}

export const useVectors = create<VectorState>(() => ({}));

export function stopLearning() {
  void useGraph.getState().graph?.api.stopLearning();
  useVectors.setState({ run: undefined, progress: undefined });
}

export async function learnVectors(epochs: number) {
  const graph = useGraph.getState().graph!;
  const run = { epochs, started: performance.now() };
  const isCurrent = () => useVectors.getState().run === run;
  useVectors.setState({ run, progress: { stage: "training", share: 0, losses: [] } });
  await whileOpen(graph, async () => {
    await graph.api.startLearning(epochs);
    let reported = 0;
    while (isCurrent()) {
      const { progress, report } = await graph.api.continueLearning();
      if (report) useVectors.setState({ report });
      if (!progress || !isCurrent()) return;
      const ms = performance.now() - run.started;
      if (ms - reported < REPORT_MS) continue;
      reported = ms;
      const seconds = ms / 1000;
      const secondsLeft = progress.share > 0 && seconds > 2 ? seconds * (1 / progress.share - 1) : undefined;
      useVectors.setState({ progress: { ...progress, secondsLeft } });
    }
  });
  if (isCurrent()) stopLearning();
}

useGraph.subscribe(({ graph }, before) => {
  if (!graph || graph === before.graph) return;
  useVectors.setState({}, true);
  if (graph.summary.small) void learnVectors(graph.summary.epochs);
});
