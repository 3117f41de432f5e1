import { JobProgress } from "../../components/JobProgress.tsx";
import { Notice } from "../../components/Notice.tsx";
import { useTraining } from "../../store/training.ts";
import { pause } from "../../store/trainingActions.ts";
import { useIsTraining, useStartedRun, type Purpose } from "./runStore.ts";

/** How a run goes that Graph has started for `purpose`. */
export function GraphRun({ purpose }: { purpose: Purpose }) {
  const { run, task, error, status } = useTraining();
  const isTraining = useIsTraining(purpose);
  if (useStartedRun((state) => state.purpose) !== purpose) return null;
  if (isTraining) {
    return (
      <JobProgress
        text={task?.text ?? (run ? `Training ${run.name}. Train shows its curves.` : "Starting…")}
        share={task?.share ?? (run ? run.progress.step / run.totalSteps : 0)}
        onCancel={pause}
      />
    );
  }
  const failure = error ?? (run?.ending && !run.ending.finished ? run.ending.error : undefined);
  if (failure) return <Notice tone="error">{failure}</Notice>;
  return (
    status === "paused" && (
      <p className="hint">
        {run?.name} is paused. <a href="#train">Train can resume it.</a>
      </p>
    )
  );
}
