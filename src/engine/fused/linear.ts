import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { Context } from "./context.ts";
import type { Matrix } from "./matrix.ts";
import { valueOf } from "./tape.ts";

export function linear(context: Context, x: Tensor2D, layer: string): Tensor2D {
  const y = project(context, valueOf(x), layer);
  return context.tape.output(y, [x], (dy) => projectBackward(context, x, layer, dy));
}

/** Returns `x` [N, in] times the weight of `layer` [in, out], plus its bias if it has one. */
export function project({ device, parameters }: Context, x: Matrix, layer: string): Matrix {
  const weight = parameters.value(`${layer}.weight`);
  const bias = parameters.has(`${layer}.bias`) ? parameters.value(`${layer}.bias`) : undefined;
  const y = device.allocate(x.rowCount, weight.columnCount);
  device.run("dense", {
    x,
    weight,
    bias,
    y,
    rowCount: x.rowCount,
    inputSize: weight.rowCount,
    outputSize: weight.columnCount,
  });
  return y;
}

export function projectBackward(context: Context, x: Tensor2D, layer: string, dy: Matrix): void {
  const weight = context.parameters.value(`${layer}.weight`);
  const dx = context.tape.gradientOf(x);
  const { rowCount, columnCount: outputSize } = dy;
  context.device.run("denseInputGradient", { dy, weight, dx, rowCount, inputSize: weight.rowCount, outputSize });
  addWeightGradient(context, valueOf(x), dy, `${layer}.weight`, `${layer}.bias`);
}

/** Adds `x`^T `dy` to the gradient of `weight`, and the column sums of `dy` to that of `bias`, for all time steps. */
export function addWeightGradient(context: Context, x: Matrix, dy: Matrix, weight: string, bias?: string): void {
  const { device, parameters } = context;
  device.run("denseWeightGradient", {
    x,
    dy,
    dWeight: parameters.gradient(weight),
    dBias: bias && parameters.has(bias) ? parameters.gradient(bias) : undefined,
    rowCount: x.rowCount,
    inputSize: x.columnCount,
    outputSize: dy.columnCount,
  });
}
