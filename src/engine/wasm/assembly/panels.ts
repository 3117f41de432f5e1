// Matrix products use 16-bit integers, for which one SIMD instruction does 8 multiplications instead of 4. Each vector
// (a row of the left operand, a column of the right) is scaled to the norm QUANTISED_NORM and rounded. By
// Cauchy-Schwarz no sum can overflow 32 bits. The error is about that of half-precision floats.
//
// A panel stores 4 vectors: their 4 scales, then 4 pairs of 16-bit values for each 2 indices of the inner dimension,
// whose size is `depth`.

import {
  add,
  addToVector,
  getAddress,
  createLaneMask,
  getVector,
  mul,
  ROUNDING_BIAS,
  setVector,
  setPartialVector,
  splat,
  sumLanes,
} from "./simd";

const QUANTISED_NORM: f32 = 32000;
/** Prevents division by zero for an all-zero vector. */
const NORM_EPSILON: f32 = 1e-30;
/** The maximum number of columns in one call of `packColumns`. */
export const COLUMN_BLOCK_SIZE = 32;

export function getPanelBytes(depth: i32): usize {
  return (16 + ((depth + 7) & ~7) * 8) as usize;
}

/** Returns the packed size of `vectorCount` vectors of length `depth`, padded to the tile width of 8 vectors. */
export function getPackedBytes(vectorCount: i32, depth: i32): usize {
  return (((vectorCount + 7) >> 3) as usize) * 2 * getPanelBytes(depth);
}

/** Stores the scales of `panel`, given its vectors' squared norms `squares`. Returns the reciprocal scales. */
function storeScales(panel: usize, squares: v128): v128 {
  const scales = mul(f32x4.sqrt(add(squares, splat(NORM_EPSILON))), splat(1 / QUANTISED_NORM));
  v128.store(panel, scales);
  return f32x4.div(splat(1), scales);
}

function computeSquaredNorm(row: usize, depth: i32): f32 {
  let even = splat(0);
  let odd = splat(0);
  let k = 0;
  for (; k + 8 <= depth; k += 8) {
    const low = getVector(row, k);
    const high = getVector(row, k + 4);
    even = add(even, mul(low, low));
    odd = add(odd, mul(high, high));
  }
  for (; k < depth; k += 4) {
    const last = v128.and(getVector(row, k), createLaneMask(depth - k));
    even = add(even, mul(last, last));
  }
  return sumLanes(add(even, odd));
}

function quantiseFour(x: v128, factor: v128): v128 {
  return i32x4.sub(add(mul(x, factor), splat(ROUNDING_BIAS)), splat(ROUNDING_BIAS));
}

function quantiseEight(row: usize, k: i32, factor: v128): v128 {
  return i16x8.narrow_i32x4_s(quantiseFour(getVector(row, k), factor), quantiseFour(getVector(row, k + 4), factor));
}

function packFourRows(a: usize, b: usize, c: usize, d: usize, depth: i32, panel: usize): void {
  const factors = storeScales(
    panel,
    f32x4(
      computeSquaredNorm(a, depth),
      computeSquaredNorm(b, depth),
      computeSquaredNorm(c, depth),
      computeSquaredNorm(d, depth),
    ),
  );
  const factorA = v128.shuffle<f32>(factors, factors, 0, 0, 0, 0);
  const factorB = v128.shuffle<f32>(factors, factors, 1, 1, 1, 1);
  const factorC = v128.shuffle<f32>(factors, factors, 2, 2, 2, 2);
  const factorD = v128.shuffle<f32>(factors, factors, 3, 3, 3, 3);
  let destination = panel + 16;
  for (let k = 0; k < depth; k += 8, destination += 64) {
    let rowA = quantiseEight(a, k, factorA);
    let rowB = quantiseEight(b, k, factorB);
    let rowC = quantiseEight(c, k, factorC);
    let rowD = quantiseEight(d, k, factorD);
    if (k + 8 > depth) {
      const validMask = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat((depth - k) as i16));
      rowA = v128.and(rowA, validMask);
      rowB = v128.and(rowB, validMask);
      rowC = v128.and(rowC, validMask);
      rowD = v128.and(rowD, validMask);
    }
    const lowAB = v128.shuffle<i32>(rowA, rowB, 0, 4, 1, 5);
    const lowCD = v128.shuffle<i32>(rowC, rowD, 0, 4, 1, 5);
    const highAB = v128.shuffle<i32>(rowA, rowB, 2, 6, 3, 7);
    const highCD = v128.shuffle<i32>(rowC, rowD, 2, 6, 3, 7);
    v128.store(destination, v128.shuffle<i64>(lowAB, lowCD, 0, 2));
    v128.store(destination, v128.shuffle<i64>(lowAB, lowCD, 1, 3), 16);
    v128.store(destination, v128.shuffle<i64>(highAB, highCD, 0, 2), 32);
    v128.store(destination, v128.shuffle<i64>(highAB, highCD, 1, 3), 48);
  }
}

/** Quantises `count` rows of length `depth` into `panels`. `rows` [count] holds their addresses. */
export function packRows(rows: usize, count: i32, depth: i32, panels: usize): void {
  const last = count - 1;
  for (let row = 0; row < count; row += 4, panels += getPanelBytes(depth)) {
    packFourRows(
      load<usize>(getAddress(rows, row)),
      load<usize>(getAddress(rows, min(row + 1, last))),
      load<usize>(getAddress(rows, min(row + 2, last))),
      load<usize>(getAddress(rows, min(row + 3, last))),
      depth,
      panels,
    );
  }
}

export const COLUMN_SCRATCH_BYTES: usize = 8 * (COLUMN_BLOCK_SIZE as usize);

/**
 * Quantises the columns of `x` [depth, count] into `panels`, and adds the column sums to `sums` [count] unless that
 * address is 0. `count` is at most COLUMN_BLOCK_SIZE.
 */
export function packColumns(
  x: usize,
  stride: i32,
  count: i32,
  depth: i32,
  panels: usize,
  sums: usize,
  scratch: usize,
): void {
  const factors = scratch;
  const totals = getAddress(scratch, COLUMN_BLOCK_SIZE);
  const size = getPanelBytes(depth);
  for (let j = 0; j < 2 * COLUMN_BLOCK_SIZE; j += 4) setVector(scratch, j, splat(0));
  let k = 0;
  for (; k + 4 <= depth; k += 4) {
    const rows = getAddress(x, k * stride);
    for (let j = 0; j < count; j += 4) {
      const a = getVector(rows, j);
      const b = getVector(rows, j + stride);
      const c = getVector(rows, j + 2 * stride);
      const d = getVector(rows, j + 3 * stride);
      addToVector(factors, j, add(add(mul(a, a), mul(b, b)), add(mul(c, c), mul(d, d))));
      addToVector(totals, j, add(add(a, b), add(c, d)));
    }
  }
  for (; k < depth; k++) {
    for (let j = 0; j < count; j += 4) {
      const a = getVector(x, k * stride + j);
      addToVector(factors, j, mul(a, a));
      addToVector(totals, j, a);
    }
  }
  for (let j = 0; j < count; j += 4) {
    const panel = panels + ((j >> 2) as usize) * size;
    setVector(factors, j, storeScales(panel, getVector(factors, j)));
    if (sums) setPartialVector(sums, j, count, add(getVector(sums, j), getVector(totals, j)));
  }

  // Eight rows fill one cache line of each panel.
  for (k = 0; k < depth; k += 8) {
    const rows = getAddress(x, k * stride);
    let destination = panels + 16 + (k as usize) * 8;
    for (let j = 0; j < count; j += 4, destination += size) {
      const factor = getVector(factors, j);
      const remaining = depth - k;
      if (remaining >= 8) {
        v128.store(destination, quantisePair(getVector(rows, j), getVector(rows, j + stride), factor));
        v128.store(
          destination,
          quantisePair(getVector(rows, j + 2 * stride), getVector(rows, j + 3 * stride), factor),
          16,
        );
        v128.store(
          destination,
          quantisePair(getVector(rows, j + 4 * stride), getVector(rows, j + 5 * stride), factor),
          32,
        );
        v128.store(
          destination,
          quantisePair(getVector(rows, j + 6 * stride), getVector(rows, j + 7 * stride), factor),
          48,
        );
        continue;
      }
      for (let i = 0; i < 8; i += 2) {
        const even = i < remaining ? getVector(rows, j + i * stride) : splat(0);
        const odd = i + 1 < remaining ? getVector(rows, j + (i + 1) * stride) : splat(0);
        setVector(destination, 2 * i, quantisePair(even, odd, factor));
      }
    }
  }
}

function quantisePair(even: v128, odd: v128, factor: v128): v128 {
  const low = add(mul(even, factor), splat(ROUNDING_BIAS));
  const high = add(mul(odd, factor), splat(ROUNDING_BIAS));
  return v128.or(v128.and(low, i32x4.splat(0xffff)), i32x4.shl(high, 16));
}
