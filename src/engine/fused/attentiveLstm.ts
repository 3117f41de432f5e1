import type { Tensor2D } from "@tensorflow/tfjs-core";
import { type AttentiveLstmCall, attentiveColumns, MEMORY_SLOTS } from "../ops.ts";
import type { Context } from "./context.ts";
import { addRowsToTable } from "./gather.ts";
import { addWeightGradient, project, projectBackward } from "./linear.ts";
import { columnsOf } from "./matrix.ts";
import { valueOf } from "./tape.ts";

export function attentiveLstm(context: Context, inputs: Tensor2D, layer: string, call: AttentiveLstmCall): Tensor2D {
  const { device, parameters, tape } = context;
  const { starts, spans, values, keys, state } = call;
  const [rowCount] = inputs.shape;
  const [, hiddenSize] = values.shape;
  const sequenceCount = starts.length - 1;
  const job = {
    gates: project(context, valueOf(inputs), `${layer}.cell`), // [N, 4 hiddenSize]
    recurrent: parameters.value(`${layer}.cell.recurrent`),
    query: parameters.value(`${layer}.query.weight`),
    scorer: parameters.value(`${layer}.scorer`),
    state: valueOf(state),
    isInitialState: Number(state.shape[1] === hiddenSize),
    recurrentInput: device.allocate(rowCount, 2 * hiddenSize),
    attentionCache: device.zeros(rowCount, hiddenSize + MEMORY_SLOTS),
    y: device.allocate(rowCount, attentiveColumns(hiddenSize).all),
    memoryValues: valueOf(values),
    memoryKeys: valueOf(keys),
    spans,
    starts,
    sequenceCount,
    hiddenSize,
  };
  device.run("attentiveLstm", job);

  return tape.output(job.y, [inputs, state, values, keys], (dy) => {
    const [dQuery, dScorer] = [device.zeros(rowCount, hiddenSize), device.zeros(sequenceCount, hiddenSize)];
    device.run("attentiveLstmGradient", {
      ...job,
      dy,
      dQuery,
      dScorer,
      dState: tape.gradientOf(state),
      dValues: tape.gradientOf(values),
      dKeys: tape.gradientOf(keys),
      carry: device.zeros(sequenceCount, 4 * hiddenSize),
    });
    projectBackward(context, inputs, `${layer}.cell`, job.gates);
    addWeightGradient(context, job.recurrentInput, job.gates, `${layer}.cell.recurrent`);
    addWeightGradient(context, columnsOf(job.recurrentInput, 0, hiddenSize), dQuery, `${layer}.query.weight`);
    addRowsToTable(context, dScorer, `${layer}.scorer`);
  });
}
