import { create } from "zustand";
import { useTraining } from "../../store/training.ts";
import { play, reset, setSettings } from "../../store/trainingActions.ts";

export type Purpose = "selector" | "reviews";

/** Set while the run in view is one that Graph has started. */
export const useStartedRun = create<{ purpose?: Purpose }>(() => ({}));

/** Starts a run on the loaded data. It is a run like any other, and one that was in view is paused and kept. */
export async function startRun(purpose: Purpose, settings: Parameters<typeof setSettings>[0]) {
  await reset();
  setSettings(settings);
  useStartedRun.setState({ purpose });
  play();
}

export function useIsTraining(purpose: Purpose): boolean {
  const isBusy = useTraining(({ status }) => status === "starting" || status === "running");
  return useStartedRun((state) => state.purpose === purpose) && isBusy;
}

useTraining.subscribe(({ run }, before) => {
  if (before.run && run?.id !== before.run.id) useStartedRun.setState({ purpose: undefined });
});
