import { SHIPPED_NAME, useModels, type ModelEntry } from "../../../store/models.ts";
import { useRuns } from "../../../store/runs.ts";
import { useTraining } from "../../../store/training.ts";
import { loadForTraining } from "../graphData.ts";
import { useGraph, type OpenGraph } from "../graphStore.ts";
import { startRun } from "../runStore.ts";
import { updatePairSettings, usePairForm } from "./pairStore.ts";

/** Each round starts from the shipped model, since the reviews include those of earlier rounds. */
export async function fineTune(graph: OpenGraph) {
  const dataName = `Reviews of ${graph.summary.name}`;
  if (!(await loadForTraining(dataName, await graph.api.reviewedLines()))) return;
  usePairForm.setState({ model: undefined });
  await startRun("reviews", { from: SHIPPED_NAME });
  const unsubscribe = useTraining.subscribe(({ run }) => {
    if (!run) return;
    unsubscribe();
    if (run.dataName !== dataName || useGraph.getState().graph !== graph) return;
    updatePairSettings({ fineTuningRunIds: [...usePairForm.getState().fineTuningRunIds, run.id] });
  });
}

/** The newest model that has learnt from the open graph's reviews. */
export function useFineTuned(): ModelEntry | undefined {
  const runIds = usePairForm((form) => form.fineTuningRunIds);
  const run = useRuns(({ runs }) => runs.findLast(({ id, ending }) => runIds.includes(id) && ending?.finished));
  return useModels(({ entries }) => run && entries.find(({ id }) => id === run.id));
}
