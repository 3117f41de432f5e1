import { lazy, Suspense } from "react";
import { DataError } from "../../components/DataControls.tsx";
import { ModelError } from "../../components/ModelControls.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { formatCount, plural } from "../../format.ts";
import { useLoadedData } from "../../store/data.ts";
import { useTraining } from "../../store/training.ts";
import { Controls } from "./Controls.tsx";
import { Curves } from "./Curves.tsx";
import { ModelList } from "./ModelList.tsx";
import { PinnedRows } from "./PinnedRows.tsx";
import { RunComparison } from "./RunComparison.tsx";
import { RunList } from "./RunList.tsx";
import { RunNotices } from "./RunNotices.tsx";
import { SettingsCard } from "./SettingsCard.tsx";
import "./train.css";

const UpdateCard = lazy(() => import("./update/UpdateCard.tsx"));

function RunFacts() {
  const run = useTraining((state) => state.run);
  if (!run) return null;
  return (
    <p className="hint">
      {formatCount(run.parameters)} parameters · {plural(run.trainingRows, "row")}
      {run.rowsWithoutSubject > 0 && ` (${formatCount(run.rowsWithoutSubject)} more do not name their subject)`}
    </p>
  );
}

function LatestUpdate() {
  const { update, run } = useTraining();
  return <Suspense>{run && update && <UpdateCard update={update} run={run} />}</Suspense>;
}

export default function TrainView() {
  const loaded = useLoadedData();
  return (
    <div className="stack train-view">
      <ViewHeading title="Train" lead="Teach a model of your own, here in the tab, and watch it learn.">
        <RunFacts />
      </ViewHeading>
      <Controls />
      <DataError />
      <RunNotices />
      <LatestUpdate />
      <div className="train-layout">
        <SettingsCard summary={loaded?.summary} />
        <div className="stack">
          <PinnedRows />
          <Curves />
        </div>
      </div>
      <RunList />
      <RunComparison />
      <ModelError />
      <ModelList />
    </div>
  );
}
