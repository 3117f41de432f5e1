import { Notice } from "../../components/Notice.tsx";
import { formatCount, formatScore, plural } from "../../format.ts";
import { bestValidation } from "../../runs/progress.ts";
import type { RunRecord } from "../../runs/runRecord.ts";
import { modelWithId, useModels } from "../../store/models.ts";
import { exportRun, useRuns } from "../../store/runs.ts";
import { useTraining } from "../../store/training.ts";
import { openRun } from "../../store/trainingActions.ts";

function outcomeOf({ name, progress, settings, totalSteps }: RunRecord): string {
  const [best, { feedback }] = [bestValidation(progress), progress];
  return [
    progress.step < totalSteps ? "Stopped early, since validation no longer improved." : "Training is done.",
    best &&
      best.step < progress.step &&
      `${name} keeps the weights of epoch ${Number(best.epoch.toFixed(1))}, which had the best validation ${settings.reward ? "reward" : "BLEU-4"}.`,
    feedback &&
      `A feedback round with ${plural(feedback.added, "selected question")} then took BLEU-4 from ${formatScore(feedback.before)} to ${formatScore(feedback.after)}, and was ${feedback.kept ? "kept" : "undone"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Ending({ run }: { run: RunRecord }) {
  const keptSteps = useModels((state) => modelWithId(run.id, state)?.model.about.steps);
  if (!run.ending) return null;
  if (run.ending.finished) return <Notice>{outcomeOf(run)}</Notice>;
  return (
    <Notice tone="error">
      {run.ending.error}{" "}
      {keptSteps !== undefined && `${run.name} keeps its last good weights, of update ${formatCount(keptSteps)}.`}
    </Notice>
  );
}

function Unfinished() {
  const id = useTraining((state) => state.unfinished);
  const run = useRuns(({ runs }) => runs.find((other) => other.id === id));
  if (!run || run.ending) return null;
  return (
    <Notice onDismiss={() => useTraining.setState({ unfinished: undefined })}>
      {run.name} is unfinished, and was last saved at update {formatCount(run.progress.step)}.{" "}
      <button type="button" className="link" onClick={() => openRun(run)}>
        Open it to go on
      </button>
    </Notice>
  );
}

export function RunNotices() {
  const { run, error, recovery, saveError } = useTraining();
  return (
    <>
      <Unfinished />
      {error && <Notice tone="error">{error}</Notice>}
      {recovery && (
        <Notice tone="warning" onDismiss={() => useTraining.setState({ recovery: undefined })}>
          {recovery}
        </Notice>
      )}
      {saveError && run && (
        <Notice tone="error">
          {saveError} What {run.name} has learnt since its last save is only in this tab. Delete older runs to make
          room, or{" "}
          <button type="button" className="link" onClick={() => exportRun(run)}>
            download this run
          </button>
          .
        </Notice>
      )}
      {run?.generatedQuestions && (
        <Notice>
          This data has no questions, so a grammar rule wrote them. Scores measure how well the rule was learnt.
        </Notice>
      )}
      {run && <Ending run={run} />}
    </>
  );
}
