/** One allocation, with the indices of the last dispatches that accessed it, for devices that reorder jobs. */
export interface Block {
  lastRead: number;
  lastWrite: number;
}

/** A float matrix on a device. `address` is in 32-bit words. Rows are aligned to 4 words for vector loads. */
export interface Matrix {
  at: number;
  rowCount: number;
  columnCount: number;
  stride: number;
  block: Block;
}

export const padded = (count: number, multiple = 4): number => Math.ceil(count / multiple) * multiple;

export function matrixAt(at: number, rowCount: number, columnCount: number): Matrix {
  return { at, rowCount, columnCount, stride: padded(columnCount), block: { lastRead: -1, lastWrite: -1 } };
}

export function columnsOf({ at, rowCount, stride, block }: Matrix, first: number, columnCount: number): Matrix {
  return { at: at + first, rowCount, columnCount, stride, block };
}

/** Returns the row-major values of the matrix at `address` in `floats`, without row padding. */
export function unpadded(floats: Float32Array, at: number, { rowCount, columnCount, stride }: Matrix): Float32Array {
  if (stride === columnCount) return floats.slice(at, at + rowCount * columnCount);
  const values = new Float32Array(rowCount * columnCount);
  for (let row = 0; row < rowCount; row++) {
    for (let column = 0; column < columnCount; column++)
      values[row * columnCount + column] = floats[at + row * stride + column];
  }
  return values;
}

/** Writes row-major `values` to `matrix`, which is at `address` in `floats`. */
export function writePadded(floats: Float32Array, at: number, matrix: Matrix, values: Float32Array): void {
  const { rowCount, columnCount, stride } = matrix;
  if (stride === columnCount) return floats.set(values, at);
  for (let row = 0; row < rowCount; row++)
    floats.set(values.subarray(row * columnCount, (row + 1) * columnCount), at + row * stride);
}
