import type { RunRecord } from "../../runs/runRecord.ts";
import { useRuns } from "../../store/runs.ts";
import { useTraining } from "../../store/training.ts";

export const MOST_COMPARED = 5;

/** The run in view and those ticked in the list, each with the colour of its lines. */
export function useShownRuns(): { run: RunRecord; colour: string }[] {
  const { runs, compared } = useRuns();
  const inView = useTraining(({ run }) => run?.id);
  const shown = [...new Set([inView, ...compared])].flatMap((id) => runs.find((run) => run.id === id) ?? []);
  return shown.map((run, index) => ({ run, colour: `var(--run-${index + 1})` }));
}
