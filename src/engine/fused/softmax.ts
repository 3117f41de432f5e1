import type { Tensor2D } from "@tensorflow/tfjs-core";
import { EVENTS_PER_TOKEN, type MixturePlan } from "../mixturePlan.ts";
import { type RankCall, rankColumns } from "../ops.ts";
import type { Context } from "./context.ts";
import { valueOf } from "./tape.ts";

/** Evaluates `plan` on `scores`: [tokenCount, EVENTS_PER_TOKEN]. As the last op, it also computes its gradient. */
export function mixture({ device, tape }: Context, scores: (Tensor2D | undefined)[], plan: MixturePlan): Tensor2D {
  const y = device.zeros(plan.tokenCount, EVENTS_PER_TOKEN);
  const tensors = scores.flatMap((tensor) => {
    if (!tensor) return [0, 0, 0];
    const { at, stride } = valueOf(tensor);
    return [at, tape.recording ? tape.gradientOf(tensor).at : 0, stride];
  });
  const { tokens, events } = plan.closed();
  device.run("mixtureLoss", {
    tensors,
    tokens,
    events,
    softmaxes: plan.softmaxes,
    eventWeights: new Float32Array(plan.weights),
    terms: plan.terms,
    tokenCount: plan.tokenCount,
    isTraining: Number(tape.recording),
    y,
  });
  const inputs = scores.filter((tensor) => tensor !== undefined);
  return tape.output(y, inputs);
}

export function rank({ device, tape }: Context, scores: Tensor2D, call: RankCall): Tensor2D {
  const [rowCount, columnCount] = scores.shape;
  const { mask, best, asked, chances } = call;
  const queryCount = asked.length / rowCount;
  const y = device.zeros(rowCount, rankColumns(best, queryCount).all);
  device.run("softmaxTopK", {
    scores: valueOf(scores),
    y,
    queriedIndices: asked,
    uniformSamples: chances ?? [],
    rowCount,
    columnCount,
    mask,
    topK: best,
    queryCount,
    isSampling: Number(chances !== undefined),
  });
  return tape.output(y, []);
}
