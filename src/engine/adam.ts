/**
 * Hyperparameters of Adam with global gradient-norm clipping. Updates are sparse: they change only the layers and
 * embedding rows that the step used. A step with a non-finite gradient is skipped.
 */
export const ADAM = { beta1: 0.9, beta2: 0.999, epsilon: 1e-8, maxNorm: 5 };

/** Returns `learningRate` times Adam's bias correction at `step` (1-based). */
export function correctedRate(learningRate: number, step: number): number {
  return (learningRate * Math.sqrt(1 - ADAM.beta2 ** step)) / (1 - ADAM.beta1 ** step);
}
