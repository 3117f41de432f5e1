import type { UpdateDetail } from "./inspection.ts";

/** One update. Losses are summed over a question's words and averaged over the batch's rows. */
export interface StepEvent {
  kind: "step";
  /** Updates done so far, from 1. */
  step: number;
  /** Epochs done so far, as a fraction. */
  epoch: number;
  rows: number;
  /** wordLoss + alpha * typeLoss + beta * rewardLoss. */
  loss: number;
  wordLoss: number;
  typeLoss: number;
  /** Time spent on updates so far, without pauses or validation. */
  seconds: number;
  /** In the self-critical stage: the batch's means. Lengths are in words. */
  selfCritical?: {
    rewardLoss: number;
    greedyReward: number;
    sampledReward: number;
    greedyLength: number;
    goldLength: number;
  };
  /** While the run is being inspected. */
  detail?: UpdateDetail;
}

/** A pass over the validation rows, with greedy decoding. */
export interface ValidationEvent {
  kind: "validation";
  step: number;
  epoch: number;
  /** wordLoss + alpha * typeLoss. */
  loss: number;
  bleu4: number;
  /** In the self-critical stage: the mean reward. */
  reward?: number;
  /** The mean length of the generated questions, in words. */
  length: number;
  learningRate: number;
  /** True if these are the weights that the run now keeps. */
  best: boolean;
}

/** Progress of the joint model's TransE, which comes before its network's first update. */
export interface TransEEvent {
  kind: "transe";
  /** Epochs done so far, as a fraction. */
  epoch: number;
  epochs: number;
}

/** Progress of the joint model's feedback round, which follows its training. */
export interface FeedbackProgress {
  kind: "feedbackProgress";
  task: "selecting" | "training";
  done: number;
  total: number;
}

/** The round's result: the network's validation BLEU-4 before and after. The new weights stay unless it fell. */
export interface FeedbackEvent {
  kind: "feedback";
  /** Selected questions that differ from the gold ones. */
  added: number;
  before: number;
  after: number;
  kept: boolean;
}

export type TrainingEvent = TransEEvent | StepEvent | ValidationEvent | FeedbackProgress | FeedbackEvent;
