import * as tf from "@tensorflow/tfjs";
import { EVENTS_PER_TOKEN, FACTOR_SHIFT, FACTORS_PER_TERM, type MixturePlan, NO_FACTOR } from "../mixturePlan.ts";
import { MASKED, maskOf, matrixOf, range, sumRows, takeRows } from "./rows.ts";

/** Returns the loss of `plan` on `scores`, and the event log-probabilities [tokenCount * EVENTS_PER_TOKEN, 1]. */
export function referenceMixture(scores: (tf.Tensor2D | undefined)[], plan: MixturePlan) {
  const { tokens, events } = plan.closed();
  const softmaxes = range(plan.softmaxes.length / 4).map((i) => {
    const [tensor, row, count, mask] = plan.softmaxes.slice(4 * i, 4 * i + 4);
    return { tensor, row, count, mask, start: 0 };
  });

  // The log-probabilities of all softmaxes as one column vector. Element 0 is log 1, for NO_FACTOR.
  const entries: tf.Tensor2D[] = [tf.zeros([1, 1])];
  let size = 1;
  scores.forEach((tensor, index) => {
    const own = softmaxes.filter((softmax) => softmax.tensor === index);
    if (!tensor || own.length === 0) return;
    const columns = tensor.shape[1];
    own.forEach((softmax, i) => (softmax.start = size + i * columns));
    size += own.length * columns;
    const rows = own.map(({ row }) => row);
    const masked = takeRows(tensor, rows).add(maskOf(columns, own));
    entries.push(tf.logSoftmax(masked).reshape([-1, 1]));
  });

  const factors: number[] = [];
  const places: number[] = [];
  for (const token of range(plan.tokenCount)) {
    for (let event = tokens[2 * token + 1]; event < tokens[2 * token + 3]; event++) {
      places.push(EVENTS_PER_TOKEN * token + event - tokens[2 * token + 1]);
      for (const factor of plan.terms.slice(FACTORS_PER_TERM * events[event], FACTORS_PER_TERM * events[event + 1])) {
        const softmax = softmaxes[tokens[2 * token] + (factor >> FACTOR_SHIFT)];
        factors.push(factor === NO_FACTOR ? 0 : softmax.start + (factor % 2 ** FACTOR_SHIFT));
      }
    }
  }
  const terms = takeRows(tf.concat(entries), factors).reshape([-1, FACTORS_PER_TERM]).sum<tf.Tensor2D>(1, true);

  const counts = places.map((_, event) => events[event + 1] - events[event]);
  const most = counts.reduce((a, b) => Math.max(a, b));
  const termRows = counts.flatMap((count, event) => range(most).map((i) => events[event] + Math.min(i, count - 1)));
  const repeats = matrixOf(counts.length, most, (event, i) => (i < counts[event] ? 0 : MASKED));
  const byEvent = takeRows(terms, termRows).reshape([-1, most]).add(repeats); // [eventCount, maxTermCount]
  const logProbabilities = tf.logSumExp<tf.Tensor2D>(byEvent, 1, true);
  return {
    loss: logProbabilities.flatten().mul(tf.tensor1d(plan.weights)).sum<tf.Scalar>().neg(),
    logProbabilities: sumRows(logProbabilities, places, EVENTS_PER_TOKEN * plan.tokenCount),
  };
}
