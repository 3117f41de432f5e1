import * as tf from "@tensorflow/tfjs";
import { hash } from "../../random.ts";
import { type Dropout, dropThreshold } from "../ops.ts";

/** The score added to masked entries. Lower values make softmax fail on some backends. */
export const MASKED = -1e4;

// TensorFlow.js has no gradient for scatter, nor for gather on WASM. Each op is the gradient of the other.
const take = (x: tf.Tensor, rows: number[]): tf.Tensor => tf.gather(x, tf.tensor1d(rows, "int32"));
const sum = (x: tf.Tensor, rows: number[], count: number): tf.Tensor =>
  tf.scatterND(tf.tensor2d(rows, [rows.length, 1], "int32"), x, [count, x.shape[1]!]);

/** `x` [N, w] -> [rows.length, w] */
export function takeRows(x: tf.Tensor2D, rows: number[]): tf.Tensor2D {
  const gradFunc = (dy: tf.Tensor) => sum(dy, rows, x.shape[0]);
  return tf.customGrad(() => ({ value: take(x, rows), gradFunc }))(x) as tf.Tensor2D;
}

/** Adds row i of `x` [N, w] to row `rows[i]` of a zero matrix [count, w]. */
export function sumRows(x: tf.Tensor2D, rows: number[], count: number): tf.Tensor2D {
  const gradFunc = (dy: tf.Tensor) => take(dy, rows);
  return tf.customGrad(() => ({ value: sum(x, rows, count), gradFunc }))(x) as tf.Tensor2D;
}

/** Zero-pads `x` [N, w] to [N, columnCount], with `x` starting at column `first`. */
export function widened(x: tf.Tensor2D, first: number, columns: number): tf.Tensor2D {
  const across: [number, number] = [first, columns - first - x.shape[1]];
  return columns === x.shape[1] ? x : x.pad([[0, 0], across]);
}

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export function matrixOf(rows: number, columns: number, cell: (row: number, column: number) => number): tf.Tensor2D {
  const values = new Float32Array(rows * columns);
  for (let i = 0; i < values.length; i++) values[i] = cell(Math.floor(i / columns), i % columns);
  return tf.tensor2d(values, [rows, columns]);
}

/** Applies `dropout` to `x` [N, w]. `rows` [N] gives the index of each row in the op's output, for the hash. */
export function dropped(x: tf.Tensor2D, dropout?: Dropout, rows = range(x.shape[0])): tf.Tensor2D {
  if (!dropout?.rate) return x;
  const { rate, key } = dropout;
  const columns = x.shape[1];
  const kept = (i: number, j: number) => (hash(key, rows[i] * columns + j) < dropThreshold(rate) ? 0 : 1 / (1 - rate));
  return x.mul(matrixOf(rows.length, columns, kept));
}

/** Returns an additive mask [rows.length, columnCount]: 0 for valid columns, and MASKED_SCORE for the others. */
export function maskOf(columns: number, rows: { count: number; mask?: number }[]): tf.Tensor2D {
  return matrixOf(rows.length, columns, (row, column) => {
    const { count, mask = 0 } = rows[row];
    return column >= count || (column < 32 && (mask >>> column) & 1) ? MASKED : 0;
  });
}

/**
 * Converts between the packed sequences of `starts` and time-major steps. A finished sequence repeats its last row; the
 * outputs for those steps are discarded.
 */
export function timeSteps(starts: Int32Array, reversed = false) {
  const sequences = range(starts.length - 1);
  const lengthOf = (i: number) => starts[i + 1] - starts[i];
  const rowAt = (i: number, t: number) => (reversed ? starts[i + 1] - 1 - t : starts[i] + t);
  const steps = range(Math.max(...sequences.map(lengthOf)));
  const rows = steps.map((t) => sequences.map((i) => rowAt(i, Math.min(t, lengthOf(i) - 1))));
  const places: number[] = [];
  for (const i of sequences) for (const t of range(lengthOf(i))) places[rowAt(i, t)] = t * sequences.length + i;
  return {
    rows,
    /** `x` [N, w] -> one [S, w] tensor per step. TensorFlow.js has no gradient for a split into one part. */
    split(x: tf.Tensor2D): tf.Tensor2D[] {
      const ordered = takeRows(x, rows.flat());
      return steps.length > 1 ? tf.split<tf.Tensor2D>(ordered, steps.length) : [ordered];
    },
    /** One [S, w] tensor per step -> [N, w] */
    join: (outputs: tf.Tensor2D[]) => takeRows(tf.concat(outputs), places),
  };
}
