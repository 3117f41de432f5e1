import type { Tensor2D } from "@tensorflow/tfjs-core";
import { ATTENTION_SLOTS, type DecoderCall, decoderColumns } from "../ops.ts";
import { type Context, dropoutArguments } from "./context.ts";
import { addWeightGradient, project, projectBackward } from "./linear.ts";
import { valueOf } from "./tape.ts";

export function decoder(context: Context, inputs: Tensor2D, layer: string, call: DecoderCall): Tensor2D {
  const { device, parameters, tape } = context;
  const { starts, paths, entities, relations, state } = call;
  const [rowCount, d] = inputs.shape;
  const sequenceCount = starts.length - 1;
  const job = {
    gates: project(context, valueOf(inputs), `${layer}.cell`), // [N, 4d]
    recurrent: parameters.value(`${layer}.cell.recurrent`),
    mix: parameters.value(`${layer}.mix.weight`),
    mixBias: parameters.value(`${layer}.mix.bias`),
    state: valueOf(state),
    isInitialState: Number(state.shape[1] === d),
    recurrentInput: device.allocate(rowCount, 2 * d),
    mixInput: device.allocate(rowCount, 2 * d),
    attentionCache: device.allocate(rowCount, d + 2 * ATTENTION_SLOTS),
    y: device.allocate(rowCount, decoderColumns(d).all),
    paths,
    entityValues: valueOf(entities.values),
    entityKeys: valueOf(entities.keys),
    entityGates: valueOf(entities.gates),
    relationValues: valueOf(relations.values),
    relationKeys: valueOf(relations.keys),
    relationGates: valueOf(relations.gates),
    starts,
    sequenceCount,
    hiddenSize: d,
    ...dropoutArguments(call.dropout),
  };
  device.run("decoder", job);

  const sources = [inputs, state, ...Object.values(entities), ...Object.values(relations)];
  return tape.output(job.y, sources, (dy) => {
    const dMix = device.allocate(rowCount, d);
    device.run("decoderGradient", {
      ...job,
      dy,
      dMix,
      dState: tape.gradientOf(state),
      carry: device.zeros(sequenceCount, 6 * d),
      dEntityValues: tape.gradientOf(entities.values),
      dEntityKeys: tape.gradientOf(entities.keys),
      dEntityGates: tape.gradientOf(entities.gates),
      dRelationValues: tape.gradientOf(relations.values),
      dRelationKeys: tape.gradientOf(relations.keys),
      dRelationGates: tape.gradientOf(relations.gates),
    });
    projectBackward(context, inputs, `${layer}.cell`, job.gates);
    addWeightGradient(context, job.recurrentInput, job.gates, `${layer}.cell.recurrent`);
    addWeightGradient(context, job.mixInput, dMix, `${layer}.mix.weight`, `${layer}.mix.bias`);
  });
}
