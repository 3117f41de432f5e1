import { useEffect, useEffectEvent } from "react";
import { DataError } from "../../components/DataControls.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { ModelError, OpenModelButton } from "../../components/ModelControls.tsx";
import { Notice } from "../../components/Notice.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { plural } from "../../format.ts";
import { useData, useLoadedData } from "../../store/data.ts";
import { useModels } from "../../store/models.ts";
import { CheckCard } from "./CheckCard.tsx";
import { isSameRequest, score, scoring, useChoices, useRequest, type Request } from "./evaluationStore.ts";
import { IntervalCard } from "./IntervalCard.tsx";
import { RatingsCard } from "./RatingsCard.tsx";
import { ScoreCard } from "./ScoreCard.tsx";
import { SetupCard } from "./SetupCard.tsx";
import { SheetCard } from "./SheetCard.tsx";
import { SliceCard } from "./SliceCard.tsx";
import { WorstCard } from "./WorstCard.tsx";
import "./evaluate.css";

/** Up to this many questions take seconds, and are scored without a click. */
const QUICK_QUESTIONS = 3000;

const rowsOf = ({ data, split }: Request) => data.summary.splits[split];

function WhyNothing() {
  const { loaded, loading } = useData();
  const split = useChoices((state) => state.split);
  const hasModels = useModels(({ entries }) => entries.length > 0);
  if (!loaded || loading || !hasModels) return <>Waiting for the data and the models…</>;
  if (loaded.summary.splits[split] > 0) return <>Tick a model to score.</>;
  if (loaded.summary.questions === 0)
    return <>This data set has facts only. Scoring needs questions to compare with.</>;
  return (
    <span>
      This split has no rows. Choose the other, or split the data anew in <a href="#data">Data</a>.
    </span>
  );
}

/** A model that learnt from another split of the same data has probably seen some of these rows. */
function OtherSplitWarning({ request: { data, entries } }: { request: Request }) {
  const names = entries
    .filter(({ model, trainedOn }) => model.about.data === data.summary.name && trainedOn !== data.key)
    .map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <Notice tone="warning">
      {names.join(", ")} learnt from data of this name, but perhaps not from this split of it. If it has seen these
      rows, its scores are too high.
    </Notice>
  );
}

export default function EvaluateView() {
  const data = useLoadedData();
  const request = useRequest();
  const { status, result, error } = scoring.useJob();
  const isCurrent = Boolean(request && result && isSameRequest(request, result.request));

  // Only the user's choices start it again. A model that is being trained changes too often for that.
  const choices = JSON.stringify([request?.split, request?.tokenisation, request?.entries.map(({ name }) => name)]);
  const follow = useEffectEvent(() => {
    if (!request || rowsOf(request) * request.entries.length > QUICK_QUESTIONS) return;
    if (isCurrent) scoring.cancel();
    else void score(request);
  });
  useEffect(() => follow(), [choices, request?.data]);

  const report = request && result?.report;
  return (
    <div className="stack evaluate">
      <ViewHeading
        title="Evaluate"
        lead="Score models on rows that they have not learnt from, beside rules that need no training."
      >
        <OpenModelButton />
      </ViewHeading>
      <DataError />
      <ModelError />
      <SetupCard data={data} />
      {error && <Notice tone="error">{error}</Notice>}
      {status ? (
        <div className="card">
          <JobProgress {...status} onCancel={scoring.cancel} />
        </div>
      ) : (
        !isCurrent && (
          <div className="card empty">
            {request ? (
              <>
                {report && "The results below are of earlier choices or weights."}
                <button type="button" className="button primary" onClick={() => score(request)}>
                  Score {plural(request.entries.length, "model")} on {plural(rowsOf(request), "row")}
                </button>
              </>
            ) : (
              <WhyNothing />
            )}
          </div>
        )
      )}
      {report && (
        <>
          <OtherSplitWarning request={result.request} />
          <div className="evaluate-scores">
            <ScoreCard report={report} entries={result.request.entries} />
            <IntervalCard report={report} />
          </div>
          <CheckCard report={report} />
          <div className="columns">
            <SliceCard report={report} />
            <WorstCard report={report} />
          </div>
        </>
      )}
      <div className="columns">
        {report && <SheetCard report={report} />}
        <RatingsCard />
      </div>
    </div>
  );
}
