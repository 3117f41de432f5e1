import { LIMITS } from "../../../../lab/pairs/pair.ts";
import { canDescribe } from "../../../../lab/pairs/ask.ts";
import { Card } from "../../../components/Card.tsx";
import { Checkbox, Field, Select } from "../../../components/fields.tsx";
import { JobProgress } from "../../../components/JobProgress.tsx";
import { Notice } from "../../../components/Notice.tsx";
import { formatDuration, plural } from "../../../format.ts";
import { findModel, useModels } from "../../../store/models.ts";
import { WIKIDATA_CARD_LINK } from "../../../store/navigation.ts";
import { loadGraphData, useIsOpening } from "../graphData.ts";
import type { OpenGraph } from "../graphStore.ts";
import { useFineTuned } from "./fineTuning.ts";
import { generatePairs, stopGenerating, updatePairSettings, usePairForm, usePairs } from "./pairStore.ts";
import { RelationChoice } from "./RelationChoice.tsx";

const HOPS: [string, string][] = [
  ...Array.from({ length: LIMITS.relations }, (_, i): [string, string] => [String(i + 1), String(i + 1)]),
  ["1,2", "1 and 2"],
  ["1,2,3", "1 to 3"],
];

function Progress() {
  const { run, counts } = usePairs();
  if (!run) return null;
  const left = run.secondsLeft === undefined ? "" : `, ${formatDuration(run.secondsLeft)} left`;
  const text = run.share === undefined ? "Starting…" : `${plural(counts!.generated, "pair")}${left}`;
  return <JobProgress text={text} share={run.share ?? 0} onCancel={stopGenerating} />;
}

export function GenerateCard({ graph }: { graph: OpenGraph }) {
  const form = usePairForm();
  const { run, outcome, error } = usePairs();
  const models = useModels();
  const fineTuned = useFineTuned();
  const entry = findModel(form.model, models) ?? fineTuned ?? findModel(models.asked, models);
  const { relationCounts, hasDescriptions, isStarter } = graph.summary;
  const isOpening = useIsOpening();
  const noRelation = form.excludedRelations.size === relationCounts.length;
  return (
    <Card title="Generate" caption="One question for each subject and path, with all the answers that the graph holds.">
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void generatePairs(entry!.model);
        }}
      >
        <fieldset className="stack" disabled={Boolean(run)}>
          <RelationChoice
            relations={relationCounts}
            excludedRelations={form.excludedRelations}
            onChange={(excludedRelations) => updatePairSettings({ excludedRelations })}
          />
          <div className="pair-numbers">
            <Select label="Hops" value={form.hops} options={HOPS} onChange={(hops) => updatePairSettings({ hops })} />
            <Field label="Most pairs">
              {(attributes) => (
                <input
                  {...attributes}
                  type="number"
                  min={1}
                  placeholder="All"
                  value={form.limit}
                  onChange={({ target }) => updatePairSettings({ limit: target.value })}
                />
              )}
            </Field>
          </div>
          <Select
            label="Model"
            value={entry?.name ?? ""}
            options={entry ? models.entries.map(({ name }) => [name, name]) : [["", "Loading…"]]}
            onChange={(model) => usePairForm.setState({ model })}
          />
          {hasDescriptions && entry && canDescribe(entry.model) && (
            <Checkbox
              label="Describe every subject"
              hint="Namesakes are described either way."
              checked={form.describeAll}
              onChange={(describeAll) => updatePairSettings({ describeAll })}
            />
          )}
          {!isStarter && (
            <p className="hint">
              Descriptions tell namesakes apart.{" "}
              <a href={WIKIDATA_CARD_LINK} onClick={loadGraphData}>
                Look them up on Wikidata.
              </a>
            </p>
          )}
        </fieldset>
        <Progress />
        {!run && (
          <button className="button primary" disabled={!entry || noRelation || isOpening}>
            Generate
          </button>
        )}
      </form>
      {error && <Notice tone="error">{error}</Notice>}
      <p className="hint" role="status" aria-label="Generation" hidden={!outcome && !noRelation}>
        {noRelation ? "Choose at least one relation." : outcome}
      </p>
    </Card>
  );
}
