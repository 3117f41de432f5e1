import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { Dropout } from "../ops.ts";
import { DIRECTIONS } from "../parameters.ts";
import { type Context, dropoutArguments } from "./context.ts";
import { addWeightGradient, project, projectBackward } from "./linear.ts";
import { columnsOf } from "./matrix.ts";
import { valueOf } from "./tape.ts";

export function lstm(context: Context, x: Tensor2D, layer: string, starts: Int32Array, dropout?: Dropout): Tensor2D {
  const { device, parameters, tape } = context;
  const names = DIRECTIONS.map((name) => `${layer}.${name}`).filter((name) => parameters.has(`${name}.weight`));
  const hiddenSize = parameters.value(`${names[0]}.recurrent`).rowCount;
  const [rowCount] = x.shape;
  const sequenceCount = starts.length - 1;
  const y = device.allocate(rowCount, names.length * hiddenSize);
  const { dropoutKey, dropoutThreshold, dropoutScale } = dropoutArguments(dropout);
  const jobs = names.map((name, direction) => ({
    gates: project(context, valueOf(x), name), // [N, 4 hiddenSize]
    recurrent: parameters.value(`${name}.recurrent`),
    previousHidden: device.zeros(rowCount, hiddenSize),
    cells: device.allocate(rowCount, hiddenSize),
    y: columnsOf(y, direction * hiddenSize, hiddenSize),
    isReversed: direction,
    dropoutOffset: direction * hiddenSize,
    dropoutStride: y.columnCount,
    starts,
    sequenceCount,
    hiddenSize,
    dropoutKey,
    dropoutThreshold,
    dropoutScale,
  }));
  device.run("lstm", ...jobs);

  return tape.output(y, [x], (dy) => {
    const gradientJobs = jobs.map((job, direction) =>
      Object.assign(job, {
        dy: columnsOf(dy, direction * hiddenSize, hiddenSize),
        carry: device.zeros(sequenceCount, 2 * hiddenSize),
      }),
    );
    device.run("lstmGradient", ...gradientJobs);
    jobs.forEach(({ gates, previousHidden }, direction) => {
      projectBackward(context, x, names[direction], gates);
      addWeightGradient(context, previousHidden, gates, `${names[direction]}.recurrent`);
    });
  });
}
