import type { RunRecord } from "../runs/runRecord.ts";
import { STARTER, useData } from "../store/data.ts";
import { goTo } from "../store/navigation.ts";
import { nextRunName, useRuns } from "../store/runs.ts";
import { useTraining } from "../store/training.ts";
import { play, setSettings, showRun } from "../store/trainingActions.ts";
import { borrowData, borrowView } from "./borrowing.ts";
import { useTour, type Experiment } from "./tourState.ts";

/** Long enough to learn to copy, and short enough to watch on one slow core. */
const QUICK = { epochs: 12, learningRate: 0.003 };

const nameOf = (experiment: Experiment) => useTour.getState().runNames[experiment];

export const runOf = (experiment: Experiment, { runs } = useRuns.getState()): RunRecord | undefined =>
  runs.find(({ name }) => name === nameOf(experiment));

export const isFinished = (run: RunRecord | undefined): boolean => run?.ending?.finished === true;

function settingsOf(experiment: Experiment): Parameters<typeof setSettings>[0] {
  if (experiment === "rewarded") return { from: nameOf("typed"), reward: "dpts" };
  return { ...QUICK, without: experiment === "untyped" ? ["types"] : [] };
}

/** Does what a user would do in Train: picks the starter set, fills in the form and presses Train. */
export async function runExperiment(experiment: Experiment): Promise<void> {
  goTo("train");
  const earlier = runOf(experiment);
  const resumable = earlier && !earlier.ending ? earlier : undefined;
  await showRun(resumable);
  if (!resumable) {
    await borrowData();
    if (useTour.getState().stop === undefined) return;
    const { loaded, error } = useData.getState();
    if (loaded?.source !== STARTER) return useTraining.setState({ error });
    borrowView("train", () => setSettings(settingsOf(experiment)));
    useTour.setState(({ runNames }) => ({ runNames: { ...runNames, [experiment]: nextRunName() } }));
  }
  const typed = runOf("typed");
  useRuns.setState({ compared: experiment === "untyped" && typed ? [typed.id] : [] });
  play();
}
