import type { Weights } from "../engine/parameters.ts";
import type { ValidationEvent } from "./events.ts";

/** The copies of the parameters that a checkpoint may hold. `initial` lets a resumed run repeat its generative replay. */
export const CHECKPOINT_SETS = ["latest", "means", "variances", "average", "best", "initial"] as const;
export type CheckpointSet = (typeof CHECKPOINT_SETS)[number];

/** Where a run stands. Batches, dropout and samples follow from the seed and the step, so they need no state. */
export interface Progress {
  steps: number;
  seconds: number;
  learningRate: number;
  lowestLoss?: number;
  stalls: number;
  /** Snapshots in the average for the next validation. */
  averaged: number;
  best?: { steps: number; score: number };
  history: ValidationEvent[];
}

/** All that a training loop needs to go on as if it had never stopped. */
export interface LoopCheckpoint extends Progress {
  /** `best` is left out where it is the model's own weights. */
  sets: Record<"latest" | "means" | "variances", Weights> & Partial<Record<CheckpointSet, Weights>>;
}

export interface FeedbackCheckpoint {
  /** Training rows whose question has been selected. */
  searched: number;
  /** Those that differ from the gold question, each with the index of its row. */
  selected: [row: number, tokens: string[]][];
  /** The round's own epoch, once it has begun. */
  loop?: LoopCheckpoint;
}

/** A run's loop, and the stage of the joint model that is under way before or after it. */
export interface Checkpoint extends LoopCheckpoint {
  /** The epochs that the model's TransE vectors have had, as a fraction. */
  transeEpoch?: number;
  feedback?: FeedbackCheckpoint;
}
