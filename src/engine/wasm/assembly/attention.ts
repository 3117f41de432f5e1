import { add, getAddress, getVector, getFloat, mul, setFloat, splat } from "./simd";

/** Writes the softmax of `scores` [count] to `weights` [count], without SIMD: `count` is small. */
export function scalarSoftmax(scores: usize, count: i32, weights: usize): void {
  let maxScore = -f32.MAX_VALUE;
  for (let i = 0; i < count; i++) maxScore = max(maxScore, getFloat(scores, i));
  let total: f32 = 0;
  for (let i = 0; i < count; i++) {
    const weight = Mathf.exp(max<f32>(getFloat(scores, i) - maxScore, -40));
    setFloat(weights, i, weight);
    total += weight;
  }
  for (let i = 0; i < count; i++) setFloat(weights, i, getFloat(weights, i) / total);
}

/** Returns columns `j` to `j + 3` of `weights` [count] times `rows` [count, d]. */
export function sumWeightedRows(rows: usize, weights: usize, count: i32, d: i32, j: i32): v128 {
  let sum = splat(0);
  for (let i = 0; i < count; i++)
    sum = add(sum, mul(v128.load32_splat(getAddress(weights, i)), getVector(rows, i * d + j)));
  return sum;
}
