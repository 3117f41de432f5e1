import { Card } from "../../../components/Card.tsx";
import { plural } from "../../../format.ts";
import type { ModelEntry } from "../../../store/models.ts";
import { useIsOpening } from "../graphData.ts";
import { GraphRun } from "../GraphRun.tsx";
import type { OpenGraph } from "../graphStore.ts";
import { useIsTraining } from "../runStore.ts";
import { fineTune, useFineTuned } from "./fineTuning.ts";
import { generatePairs, usePairForm, usePairs } from "./pairStore.ts";

function generateWith({ name, model }: ModelEntry) {
  usePairForm.setState({ model: name });
  return generatePairs(model);
}

export function FineTuneCard({ graph }: { graph: OpenGraph }) {
  const reviewed = usePairs((state) => state.counts?.reviewed ?? 0);
  const isTraining = useIsTraining("reviews");
  const isGenerating = usePairs((state) => Boolean(state.run));
  const isOpening = useIsOpening();
  const fineTuned = useFineTuned();
  return (
    <Card title="Teach the model">
      <p className="hint">
        Correct a few questions of a relation, and the shipped model learns that wording for the rest. Approved
        questions count too.
      </p>
      {!isTraining && (
        <button type="button" className="button" disabled={reviewed === 0 || isOpening} onClick={() => fineTune(graph)}>
          {reviewed > 0 ? `Fine-tune on ${plural(reviewed, "question")}` : "Fine-tune"}
        </button>
      )}
      <GraphRun purpose="reviews" />
      <p className="hint" role="status" aria-label="Fine-tuning" hidden={!fineTuned || isTraining}>
        {fineTuned?.name} has learnt from your reviews. They stay when you generate again.
      </p>
      {fineTuned && !isTraining && (
        <button
          type="button"
          className="button"
          disabled={isGenerating || isOpening}
          onClick={() => generateWith(fineTuned)}
        >
          Generate with {fineTuned.name}
        </button>
      )}
    </Card>
  );
}
