import { getPackedBytes, packRows, getPanelBytes } from "./panels";
import { add, getAddress, getVector, mul, setVector, setPartialVector } from "./simd";

// Special values of `addend`. Any other value is the address of a bias.
export const OVERWRITE: usize = 0;
export const ACCUMULATE: usize = 1;

function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function storeEight(row: usize, j: i32, count: i32, addend: usize, low: v128, high: v128): void {
  if (addend != OVERWRITE) {
    const base = addend == ACCUMULATE ? row : addend;
    low = add(low, getVector(base, j));
    high = add(high, getVector(base, j + 4));
  }
  if (j + 8 <= count) {
    setVector(row, j, low);
    setVector(row, j + 4, high);
  } else {
    setPartialVector(row, j, count, low);
    setPartialVector(row, j + 4, count, high);
  }
}

function dequantise(sum: v128, rowScale: usize, columnScales: usize): v128 {
  return mul(mul(f32x4.convert_i32x4_s(sum), v128.load32_splat(rowScale)), v128.load(columnScales));
}

/**
 * Computes `left` [rowCount, depth] times `right` [depth, columnCount] plus `addend`, in tiles of 4 by 8. Both operands
 * are packed. `rows` [rowCount] holds the addresses of the output rows.
 */
export function multiplyPanels(
  left: usize,
  right: usize,
  depth: i32,
  rows: usize,
  rowCount: i32,
  columnCount: i32,
  addend: usize,
): void {
  const size = getPanelBytes(depth);
  for (let j = 0; j < columnCount; j += 8, right += 2 * size) {
    const second = right + size;
    let panel = left;
    for (let i = 0; i < rowCount; i += 4, panel += size) {
      let low0 = i32x4.splat(0);
      let low1 = low0;
      let low2 = low0;
      let low3 = low0;
      let high0 = low0;
      let high1 = low0;
      let high2 = low0;
      let high3 = low0;
      let a = panel + 16;
      let b = right + 16;
      do {
        const low = v128.load(b);
        const high = v128.load(b + size);
        const a0 = v128.load32_splat(a);
        low0 = multiplyAdd(low0, a0, low);
        high0 = multiplyAdd(high0, a0, high);
        const a1 = v128.load32_splat(a, 4);
        low1 = multiplyAdd(low1, a1, low);
        high1 = multiplyAdd(high1, a1, high);
        const a2 = v128.load32_splat(a, 8);
        low2 = multiplyAdd(low2, a2, low);
        high2 = multiplyAdd(high2, a2, high);
        const a3 = v128.load32_splat(a, 12);
        low3 = multiplyAdd(low3, a3, low);
        high3 = multiplyAdd(high3, a3, high);
        a += 16;
        b += 16;
      } while (b != second);

      const row0 = load<usize>(getAddress(rows, i));
      storeEight(row0, j, columnCount, addend, dequantise(low0, panel, right), dequantise(high0, panel, second));
      if (i + 1 >= rowCount) break;
      const row1 = load<usize>(getAddress(rows, i + 1));
      storeEight(
        row1,
        j,
        columnCount,
        addend,
        dequantise(low1, panel + 4, right),
        dequantise(high1, panel + 4, second),
      );
      if (i + 2 >= rowCount) break;
      const row2 = load<usize>(getAddress(rows, i + 2));
      storeEight(
        row2,
        j,
        columnCount,
        addend,
        dequantise(low2, panel + 8, right),
        dequantise(high2, panel + 8, second),
      );
      if (i + 3 >= rowCount) break;
      const row3 = load<usize>(getAddress(rows, i + 3));
      storeEight(
        row3,
        j,
        columnCount,
        addend,
        dequantise(low3, panel + 12, right),
        dequantise(high3, panel + 12, second),
      );
    }
  }
}

/** Writes to `list` the addresses of `count` rows that start at `first` and are `stride` floats apart. */
export function writeRowAddresses(list: usize, first: usize, stride: i32, count: i32): void {
  for (let row = 0; row < count; row++) store<usize>(getAddress(list, row), getAddress(first, row * stride));
}

/** The number of rows multiplied at once. Their packed form fits the L1 cache. */
export const ROW_BLOCK_SIZE = 32;

// A row product queues rows at arbitrary addresses, and multiplies them by packed weights in blocks. Its scratch memory
// holds a header, the source addresses, the target addresses and the packed source rows.
const WEIGHTS_OFFSET = 0;
const DEPTH_OFFSET = 4;
const COLUMN_COUNT_OFFSET = 8;
const ADDEND_OFFSET = 12;
const ROW_COUNT_OFFSET = 16;
const SOURCES_OFFSET: usize = 64;
const TARGETS_OFFSET: usize = SOURCES_OFFSET + 4 * (ROW_BLOCK_SIZE as usize);
const PANELS_OFFSET: usize = TARGETS_OFFSET + 4 * (ROW_BLOCK_SIZE as usize);

export function getRowProductBytes(depth: i32): usize {
  return PANELS_OFFSET + getPackedBytes(ROW_BLOCK_SIZE, depth);
}

export function beginRowProduct(scratch: usize, weights: usize, depth: i32, columnCount: i32, addend: usize): void {
  store<usize>(scratch, weights, WEIGHTS_OFFSET);
  store<i32>(scratch, depth, DEPTH_OFFSET);
  store<i32>(scratch, columnCount, COLUMN_COUNT_OFFSET);
  store<usize>(scratch, addend, ADDEND_OFFSET);
  store<i32>(scratch, 0, ROW_COUNT_OFFSET);
}

export function enqueueRow(scratch: usize, source: usize, target: usize): void {
  const count = load<i32>(scratch, ROW_COUNT_OFFSET);
  store<usize>(getAddress(scratch + SOURCES_OFFSET, count), source);
  store<usize>(getAddress(scratch + TARGETS_OFFSET, count), target);
  store<i32>(scratch, count + 1, ROW_COUNT_OFFSET);
  if (count + 1 == ROW_BLOCK_SIZE) flushRows(scratch);
}

export function flushRows(scratch: usize): void {
  const count = load<i32>(scratch, ROW_COUNT_OFFSET);
  if (count == 0) return;
  const depth = load<i32>(scratch, DEPTH_OFFSET);
  const columnCount = load<i32>(scratch, COLUMN_COUNT_OFFSET);
  const weights = load<usize>(scratch, WEIGHTS_OFFSET);
  packRows(scratch + SOURCES_OFFSET, count, depth, scratch + PANELS_OFFSET);
  multiplyPanels(
    scratch + PANELS_OFFSET,
    weights,
    depth,
    scratch + TARGETS_OFFSET,
    count,
    columnCount,
    load<usize>(scratch, ADDEND_OFFSET),
  );
  store<i32>(scratch, 0, ROW_COUNT_OFFSET);
}
