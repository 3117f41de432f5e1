import type { TrainingSettings } from "../../../../lab/settings.ts";
import type { StepEvent } from "../../../../train/events.ts";
import { formatScore, plural } from "../../../format.ts";

/** One update, in slow motion. */
export const PHASE_TITLES = {
  predict: "Predict",
  loss: "Measure the loss",
  gradient: "Send the gradient back",
  update: "Update the weights",
};

export type Phase = keyof typeof PHASE_TITLES;

export const PHASES = Object.keys(PHASE_TITLES) as Phase[];

export const reached = (now: Phase, phase: Phase): boolean => PHASES.indexOf(now) >= PHASES.indexOf(phase);

export const formatNorm = (norm: number): string =>
  norm.toFixed(norm >= 100 ? 0 : norm >= 10 ? 1 : norm >= 0.1 || norm === 0 ? 2 : 3);

function lossSum({ wordLoss, typeLoss, selfCritical }: StepEvent, { alpha, beta }: TrainingSettings): string {
  const terms = [
    `${wordLoss.toFixed(2)} for words`,
    typeLoss > 0 && `${alpha} × ${typeLoss.toFixed(2)} for word types`,
    selfCritical && `${beta} × ${selfCritical.rewardLoss.toFixed(2)} for the reward`,
  ].filter(Boolean);
  return terms.length > 1 ? `: ${terms.join(" + ")}` : "";
}

/** What happens in a phase, with this update's own numbers. */
export function narration(phase: Phase, update: StepEvent, settings: TrainingSettings): string {
  const { gradientNorm, clipScale, learningRate, rows } = update.detail!;
  const { selfCritical } = update;
  switch (phase) {
    case "predict":
      return (
        `The model reads a batch of ${plural(update.rows, "row")}. At each place in a gold question it sees the gold words before, and gives every word a probability.` +
        (selfCritical ? " It also writes two questions of its own: its likeliest, and a random sample." : "")
      );
    case "loss":
      return (
        `The less likely a gold word was, the higher its loss. A row’s loss is ${update.loss.toFixed(2)} on average${lossSum(update, settings)}.` +
        (selfCritical
          ? ` The samples earn ${formatScore(selfCritical.sampledReward)}, and the greedy questions ${formatScore(selfCritical.greedyReward)}.`
          : "")
      );
    case "gradient":
      return (
        `The gradient tells each weight which way lowers the batch’s loss. The bars show its norm in each part. Over all parts it is ${formatNorm(gradientNorm)}` +
        (clipScale < 1 ? `, which is clipped to ${formatNorm(gradientNorm * clipScale)}.` : ".")
      );
    case "update": {
      const words = rows.flatMap((row) => row.words);
      const likelier = words.filter(({ before, after }) => after.probability > before.probability).length;
      return `Adam moves the weights against the gradient, at a rate of ${learningRate}. The bars show the gradient’s norm in each part. Of the batch’s ${plural(words.length, "gold word")}, ${likelier} became likelier.`;
    }
  }
}
