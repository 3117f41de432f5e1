import { newId, type RunRecord } from "../runs/runRecord.ts";
import type { Command } from "../workers/runControl.ts";
import { useData } from "./data.ts";
import { findRun, loadSavedWork, nextRunName, showRunsError, useRuns } from "./runs.ts";
import { RunSupervisor, statusOf } from "./runSupervisor.ts";
import { useTraining } from "./training.ts";
import { checkedForm, setSettings } from "./trainingForm.ts";

export { setSettings };

/** The key of the run that this tab had in view, for after a reload. */
const IN_VIEW = "ktg-run-in-view";

let supervisor: RunSupervisor | undefined;

const hosting = (): RunSupervisor | undefined => (useTraining.getState().hosted ? supervisor : undefined);

/** Gives the command to the run in view, or to a new one with the form's settings if that has ended or there is none. */
function command(first: Command): void {
  const { run, hosted } = useTraining.getState();
  // A run is shown as ended a moment before the worker lets go of it.
  if (hosted && run?.ending) return void supervisor?.done.then(() => command(first));
  if (hosted) return supervisor?.give(first);
  if (run && !run.ending) {
    supervisor = new RunSupervisor(run, first, false);
    return;
  }
  const { settings, from, errors } = checkedForm();
  const { loaded } = useData.getState();
  const error = loaded ? Object.values(errors)[0] : "Load a data set first.";
  if (error) return useTraining.setState({ error });
  const start = from && { name: from.name, model: from.model };
  const wanted = { id: newId(), name: nextRunName(), trainedOn: loaded?.key, settings, from: start };
  supervisor = new RunSupervisor(wanted, first, true);
}

/** Starts a run, or resumes the one in view. `useTraining` tells how it goes. */
export const play = (): void => command("play");

/** Does one update, and opens it up. */
export const step = (): void => command("step");

export const pause = (): void => hosting()?.give("pause");

/** Brings the model of a run that is playing up to date. */
export const saveNow = (): void => hosting()?.give("save");

/** Puts a run in view, or none. The one that was there is paused and stays in the list. */
export async function showRun(run: RunRecord | undefined): Promise<void> {
  await hosting()?.close();
  const latest = findRun(run?.id);
  useTraining.setState({ status: latest ? statusOf(latest) : "idle", run: latest }, true);
}

/** Puts a run in view, and its settings in the form. */
export async function openRun(run: RunRecord): Promise<void> {
  await showRun(run);
  setSettings({ ...run.settings, from: run.from });
  window.scrollTo(0, 0);
}

export const reset = (): Promise<void> => showRun(undefined);

/** Brings back the saved runs and models, and the run that this tab had in view. */
export async function restoreWork(): Promise<void> {
  try {
    const id = sessionStorage.getItem(IN_VIEW);
    useTraining.subscribe(({ run }, before) => {
      if (run?.id !== before.run?.id) sessionStorage.setItem(IN_VIEW, run?.id ?? "");
    });
    await loadSavedWork();
    if (useTraining.getState().status === "idle") {
      await showRun(findRun(id));
      const newest = useRuns.getState().runs.at(-1);
      if (id === null && !newest?.ending) useTraining.setState({ unfinished: newest?.id });
    }
    window.addEventListener("focus", () => void loadSavedWork().catch(showRunsError));
  } catch (error) {
    showRunsError(error);
  }
}
