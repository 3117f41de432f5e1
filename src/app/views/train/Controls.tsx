import { Icon } from "../../components/Icon.tsx";
import { Stats } from "../../components/Stats.tsx";
import { formatCount, formatDuration, formatPercent } from "../../format.ts";
import { rowsPerSecond, secondsLeft } from "../../runs/progress.ts";
import type { RunRecord } from "../../runs/runRecord.ts";
import { chooseModel } from "../../store/ask.ts";
import { useData } from "../../store/data.ts";
import { modelWithId, useModels } from "../../store/models.ts";
import { isUnderWay, useTraining } from "../../store/training.ts";
import { pause, play, reset, saveNow, step } from "../../store/trainingActions.ts";
import { useCheckedForm } from "../../store/trainingForm.ts";
import { STATUS_TEXTS } from "./runTexts.ts";

function figuresOf(run: RunRecord | undefined): Record<string, string> {
  if (!run?.progress.step) return { Epoch: "–", Updates: "–", "Rows a second": "–", "Time left": "–" };
  const { progress, ending, totalSteps } = run;
  return {
    Epoch: progress.epoch.toFixed(1),
    Updates: formatCount(progress.step),
    "Rows a second": formatCount(rowsPerSecond(progress)),
    ...(ending
      ? { "Time taken": formatDuration(progress.seconds) }
      : { "Time left": `≤ ${formatDuration(secondsLeft(progress, totalSteps))}` }),
  };
}

export function Controls() {
  const state = useTraining();
  const { status, run, task } = state;
  const { errors } = useCheckedForm();
  const dataReady = useData(({ loaded, loading }) => Boolean(loaded) && !loading);
  const modelName = useModels((models) => modelWithId(run?.id, models)?.name);
  const running = status === "running";
  const blocked = status === "starting" || (!isUnderWay(state) && (!dataReady || Object.keys(errors).length > 0));
  const done = status === "finished" ? 1 : (task?.share ?? (run ? run.progress.step / run.totalSteps : 0));

  function askIt() {
    saveNow();
    chooseModel(modelName!);
  }

  return (
    <section className="card run-controls" aria-label="Run">
      <div className="cluster">
        <button type="button" className="button primary play" disabled={blocked} onClick={running ? pause : play}>
          <Icon name={running ? "pause" : "play"} /> {running ? "Pause" : status === "paused" ? "Resume" : "Train"}
        </button>
        <button type="button" className="button" disabled={blocked || running} onClick={step}>
          <Icon name="step" /> Step
        </button>
        <button type="button" className="button" disabled={status === "idle"} onClick={reset}>
          <Icon name="reset" /> Reset
        </button>
      </div>
      <Stats values={figuresOf(run)} />
      <div className="cluster run-state">
        <p className="hint">
          <span role="status" aria-label="State of the run">
            {run && `${run.name}: `}
            {task && status !== "paused" ? task.text : STATUS_TEXTS[status]}
          </span>
          {task && ` ${formatPercent(task.share)}`}
        </p>
        {modelName && (
          <a className="button" href="#ask" onClick={askIt}>
            Ask this model
          </a>
        )}
      </div>
      <progress value={done} aria-label="Progress of the run" />
    </section>
  );
}
