import type { Dataset } from "../data/dataset.ts";
import { splitData, type SplitOptions } from "../data/split.ts";
import type { TrainingSettings } from "../train/settings.ts";

// One rule for every front end: a few validation rows cannot judge a fine-tuning run. They would stop it before it has
// learnt each correction. So it sets none aside if they would be so few, and only scores those that it is given.

const LEAST_VALIDATION_ROWS = 100;

/** Whether so many validation rows may set a fine-tuning run's rate, stop it and pick its weights. */
export const canSteer = (validationRows: number): boolean => validationRows >= LEAST_VALIDATION_ROWS;

/** `start` is the starting model, or anything that stands for it. The self-critical stage teaches no new wording. */
export const isFineTuning = (start: unknown, { reward }: Pick<TrainingSettings, "reward">): boolean =>
  Boolean(start) && !reward;

/** Files that are a split stay so, and a way of splitting that the user has chosen is followed. */
export function splitForFineTuning(dataset: Dataset, options: SplitOptions) {
  const usual = splitData(dataset, options);
  return options.by || canSteer(usual.valid.length) ? usual : splitData(dataset, { ...options, shares: "train" });
}
