import { createEndpoint, transfer } from "comlink";
import { create } from "zustand";
import type { Model } from "../../../../lab/models.ts";
import { bulkOptions, canDescribe } from "../../../../lab/pairs/ask.ts";
import { formatDuration, messageOf, plural } from "../../../format.ts";
import { useDevice } from "../../../store/device.ts";
import { startComputeWorker } from "../../../workers/clients.ts";
import { useGraph, whileOpen, type OpenGraph } from "../graphStore.ts";
import type { PairHost } from "./pairHost.ts";
import { DEFAULT_PAIR_SETTINGS, savePairSettings, type PairSettings } from "./pairSettings.ts";

/** The page is drawn again this often while pairs are generated. */
const REPORT_MS = 200;
/** An estimate from less than this is mostly warm-up. */
const ESTIMATE_AFTER_MS = 2000;

interface PairForm extends PairSettings {
  /** A model's name. The default is the one fine-tuned on this graph's reviews, or else the one that Ask uses. */
  model?: string;
}

interface PairState {
  counts?: ReturnType<PairHost["pairCounts"]>;
  /** The generation under way. Its worker holds the model. */
  run?: { worker: Worker; share?: number; secondsLeft?: number };
  outcome?: string;
  error?: string;
  saveError?: string;
}

export const usePairForm = create<PairForm>(() => DEFAULT_PAIR_SETTINGS);
export const usePairs = create<PairState>(() => ({}));

const openGraph = () => useGraph.getState().graph!;

export const recount = (graph: OpenGraph) =>
  whileOpen(graph, async () => usePairs.setState({ counts: await graph.api.pairCounts() }));

async function endRun(ending: Pick<PairState, "outcome" | "error">) {
  const graph = openGraph();
  usePairs.getState().run?.worker.terminate();
  usePairs.setState({ run: undefined, ...ending });
  void graph.api.stopGenerating();
  await recount(graph);
}

export const stopGenerating = () => endRun({ outcome: "Stopped. The pairs so far can be reviewed and exported." });

function chosenPaths({ summary }: OpenGraph) {
  const { excludedRelations, hops, limit } = usePairForm.getState();
  const wanted = summary.relationCounts.map(({ name }) => name).filter((name) => !excludedRelations.has(name));
  return {
    hops: hops.split(",").map(Number),
    relations: excludedRelations.size > 0 ? wanted : undefined,
    limit: limit ? Number(limit) : undefined,
  };
}

export async function generatePairs(model: Model) {
  const graph = openGraph();
  const { worker, api } = startComputeWorker();
  const isCurrent = () => usePairs.getState().run?.worker === worker;
  usePairs.setState({ run: { worker }, outcome: undefined, error: undefined });
  worker.onerror = () => endRun({ error: "The model’s worker stopped. The pairs so far are kept. Generate again." });
  try {
    const describeAll = usePairForm.getState().describeAll && canDescribe(model);
    const options = bulkOptions(model, { describe: describeAll ? "all" : undefined });
    const port = await api[createEndpoint]();
    await graph.api.startGenerating(chosenPaths(graph), options, transfer(port, [port]));
    await api.loadGenerator(model, { backend: useDevice.getState().backend });

    const started = performance.now();
    let reported = -Infinity;
    for (let share; (share = await graph.api.continueGenerating()) !== undefined;) {
      const ms = performance.now() - started;
      if (ms - reported < REPORT_MS) continue;
      reported = ms;
      await recount(graph);
      if (!isCurrent()) return;
      const secondsLeft = ms > ESTIMATE_AFTER_MS && share > 0 ? (ms / 1000) * (1 / share - 1) : undefined;
      usePairs.setState({ run: { worker, share, secondsLeft } });
    }
    const { generated } = await graph.api.pairCounts();
    const took = formatDuration((performance.now() - started) / 1000);
    if (isCurrent()) await endRun({ outcome: `Generated ${plural(generated, "pair")} in ${took}.` });
  } catch (error) {
    if (isCurrent()) await endRun({ error: messageOf(error) });
  }
}

/** Changes the Generate form, and stores the change with the open graph. */
export function updatePairSettings(changes: Partial<PairSettings>) {
  usePairForm.setState(changes);
  savePairSettings(openGraph().summary.graphId, changes);
}

useGraph.subscribe(({ graph }, before) => {
  if (!graph || graph === before.graph) return;
  usePairs.getState().run?.worker.terminate();
  usePairs.setState({}, true);
  const { pairSettings, relationCounts, graphId } = graph.summary;
  const excludedRelations = new Set(relationCounts.map(({ name }) => name)).intersection(
    pairSettings.excludedRelations,
  );
  const model = graphId === before.graph?.summary.graphId ? usePairForm.getState().model : undefined;
  usePairForm.setState({ ...pairSettings, excludedRelations, model });
  void recount(graph);
});

// Another tab may have reviewed pairs in the meantime.
window.addEventListener("focus", () => {
  const { graph } = useGraph.getState();
  if (graph) void whileOpen(graph, () => graph.api.reloadReviews().then(() => recount(graph)));
});
