import { create } from "zustand";
import type { StepEvent } from "../../train/events.ts";
import type { RunRecord } from "../runs/runRecord.ts";
import type { RunReport, Task } from "../workers/trainingSession.ts";

// The state alone, which the header needs. The actions are in trainingActions.ts and the settings in trainingForm.ts.

export interface TrainingState {
  status: "idle" | RunReport["status"];
  /** The run in view. */
  run?: RunRecord;
  /** True while the training worker holds it. */
  hosted?: boolean;
  task?: Task;
  /** The update that Step made last, with its detail. */
  update?: StepEvent;
  /** Why the run could not start or go on. */
  error?: string;
  /** The fault that the run has recovered from. */
  recovery?: string;
  /** In a new tab: the newest run, if it has not ended. */
  unfinished?: string;
  /** Why the latest save failed. */
  saveError?: string;
}

export const useTraining = create<TrainingState>(() => ({ status: "idle" }));

export const isUnderWay = ({ status }: TrainingState): boolean =>
  status === "starting" || status === "running" || status === "paused";
