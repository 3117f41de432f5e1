// Functions shared by the recurrent kernels. Sequences are independent, so each thread runs all time steps of one
// partition of them without synchronisation.

import { add, getVector, getInt, mul, setPartialVector, sigmoid, splat, sub, tanh } from "./simd";
import { countBlocks, getThreadCount } from "./threads";

/**
 * Returns n, the number of partitions: at most one per 4 sequences (a tile). Partition i has sequences i, i + n, ...
 */
export function getPartitionCount(sequenceCount: i32): i32 {
  return min(getThreadCount(), countBlocks(sequenceCount, 4));
}

export function getSequenceLength(starts: usize, sequence: i32): i32 {
  return getInt(starts, sequence + 1) - getInt(starts, sequence);
}

export function getMaxLength(starts: usize, sequenceCount: i32): i32 {
  let length = 0;
  for (let sequence = 0; sequence < sequenceCount; sequence++)
    length = max(length, getSequenceLength(starts, sequence));
  return length;
}

/**
 * One LSTM step. Activates `gates` [i; f; o; u] in place, and writes `cell` and `hidden` [hiddenSize]. `previousCell`
 * is 0 at the first step.
 */
export function cellForward(gates: usize, previousCell: usize, cell: usize, hidden: usize, hiddenSize: i32): void {
  const sigmoids = 3 * hiddenSize;
  for (let j = 0; j < sigmoids; j += 4) setPartialVector(gates, j, sigmoids, sigmoid(getVector(gates, j)));
  for (let j = 0; j < hiddenSize; j += 4) {
    const candidate = tanh(getVector(gates, sigmoids + j));
    setPartialVector(gates, sigmoids + j, sigmoids + hiddenSize, candidate);
    const retainedCell = previousCell ? mul(getVector(gates, hiddenSize + j), getVector(previousCell, j)) : splat(0);
    setPartialVector(cell, j, hiddenSize, add(mul(getVector(gates, j), candidate), retainedCell));
  }
  for (let j = 0; j < hiddenSize; j += 4)
    setPartialVector(hidden, j, hiddenSize, mul(getVector(gates, 2 * hiddenSize + j), tanh(getVector(cell, j))));
}

export function sigmoidDerivative(y: v128): v128 {
  return mul(y, sub(splat(1), y));
}

export function tanhDerivative(y: v128): v128 {
  return sub(splat(1), mul(y, y));
}

/** Overwrites the activated `gates` with their pre-activation gradients, and `dCell` with that of `previousCell`. */
export function cellBackward(
  gates: usize,
  previousCell: usize,
  cell: usize,
  dHidden: usize,
  dCell: usize,
  hiddenSize: i32,
): void {
  for (let j = 0; j < hiddenSize; j += 4) {
    const input = getVector(gates, j);
    const forget = getVector(gates, hiddenSize + j);
    const output = getVector(gates, 2 * hiddenSize + j);
    const candidate = getVector(gates, 3 * hiddenSize + j);
    const activation = tanh(getVector(cell, j));
    const dh = getVector(dHidden, j);
    const dc = add(getVector(dCell, j), mul(mul(dh, output), tanhDerivative(activation)));
    const previous = previousCell ? getVector(previousCell, j) : splat(0);
    setPartialVector(gates, j, hiddenSize, mul(mul(dc, candidate), sigmoidDerivative(input)));
    setPartialVector(gates, hiddenSize + j, 2 * hiddenSize, mul(mul(dc, previous), sigmoidDerivative(forget)));
    setPartialVector(gates, 2 * hiddenSize + j, 3 * hiddenSize, mul(mul(dh, activation), sigmoidDerivative(output)));
    setPartialVector(gates, 3 * hiddenSize + j, 4 * hiddenSize, mul(mul(dc, input), tanhDerivative(candidate)));
    setPartialVector(dCell, j, hiddenSize, mul(dc, forget));
  }
}
