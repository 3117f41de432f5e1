import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { Dropout } from "../ops.ts";
import { type Context, dropoutArguments } from "./context.ts";
import { valueOf } from "./tape.ts";

export function tanh({ device, tape }: Context, x: Tensor2D, dropout?: Dropout): Tensor2D {
  const [rowCount, columnCount] = x.shape;
  const job = { x: valueOf(x), rowCount, columnCount, ...dropoutArguments(dropout) };
  const y = device.allocate(rowCount, columnCount);
  device.run("applyTanh", { ...job, dy: undefined, y });
  return tape.output(y, [x], (dy) => device.run("applyTanh", { ...job, dy, y: tape.gradientOf(x) }));
}
