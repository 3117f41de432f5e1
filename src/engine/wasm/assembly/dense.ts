import { DenseInputGradientJob, DenseJob, DenseWeightGradientJob } from "../generated/jobs";
import { COLUMN_BLOCK_SIZE, COLUMN_SCRATCH_BYTES, packColumns, getPackedBytes, packRows } from "./panels";
import {
  ACCUMULATE,
  enqueueRow,
  beginRowProduct,
  flushRows,
  writeRowAddresses,
  multiplyPanels,
  ROW_BLOCK_SIZE,
  getRowProductBytes,
} from "./product";
import { getAddress } from "./simd";
import { countBlocks, runParallel, reserveScratch } from "./threads";

@unmanaged
class PackJob {
  matrix: usize;
  stride: i32;
  vectorCount: i32;
  depth: i32;
  panels: usize;
}

const packJob = changetype<PackJob>(memory.data(offsetof<PackJob>()));

function packColumnBlock(_: usize, block: i32, scratch: usize): void {
  const first = block * COLUMN_BLOCK_SIZE;
  const count = min(COLUMN_BLOCK_SIZE, packJob.vectorCount - first);
  const panels = packJob.panels + getPackedBytes(first, packJob.depth);
  packColumns(getAddress(packJob.matrix, first), packJob.stride, count, packJob.depth, panels, 0, scratch);
}

function packRowBlock(_: usize, block: i32, scratch: usize): void {
  const first = block * ROW_BLOCK_SIZE;
  const count = min(ROW_BLOCK_SIZE, packJob.vectorCount - first);
  writeRowAddresses(scratch, getAddress(packJob.matrix, first * packJob.stride), packJob.stride, count);
  packRows(scratch, count, packJob.depth, packJob.panels + getPackedBytes(first, packJob.depth));
}

/** Quantises the columns of `matrix` [rowCount, columnCount], or its rows if `isTransposed`, into `panels`. */
export function packMatrix(
  matrix: usize,
  stride: i32,
  rowCount: i32,
  columnCount: i32,
  isTransposed: bool,
  panels: usize,
): void {
  packJob.matrix = matrix;
  packJob.stride = stride;
  packJob.vectorCount = isTransposed ? rowCount : columnCount;
  packJob.depth = isTransposed ? columnCount : rowCount;
  packJob.panels = panels;
  if (isTransposed) runParallel(packRowBlock, 0, countBlocks(rowCount, ROW_BLOCK_SIZE), 4 * ROW_BLOCK_SIZE);
  else runParallel(packColumnBlock, 0, countBlocks(columnCount, COLUMN_BLOCK_SIZE), COLUMN_SCRATCH_BYTES);
}

function multiplyBlock(
  scratch: usize,
  block: i32,
  rowCount: i32,
  source: usize,
  sourceStride: i32,
  target: usize,
  targetStride: i32,
): void {
  for (let row = block * ROW_BLOCK_SIZE, end = min(rowCount, row + ROW_BLOCK_SIZE); row < end; row++) {
    enqueueRow(scratch, getAddress(source, row * sourceStride), getAddress(target, row * targetStride));
  }
  flushRows(scratch);
}

function computeOutputBlock(jobAddress: usize, block: i32, scratch: usize): void {
  const job = changetype<DenseJob>(jobAddress);
  beginRowProduct(scratch, job.weight, job.inputSize, job.outputSize, job.bias);
  multiplyBlock(scratch, block, job.rowCount, job.x, job.xStride, job.y, job.yStride);
}

export function dense(job: DenseJob): void {
  runParallel(
    computeOutputBlock,
    changetype<usize>(job),
    countBlocks(job.rowCount, ROW_BLOCK_SIZE),
    getRowProductBytes(job.inputSize),
  );
}

function computeInputGradientBlock(jobAddress: usize, block: i32, scratch: usize): void {
  const job = changetype<DenseInputGradientJob>(jobAddress);
  beginRowProduct(scratch, job.weight, job.outputSize, job.inputSize, ACCUMULATE);
  multiplyBlock(scratch, block, job.rowCount, job.dy, job.dyStride, job.dx, job.dxStride);
}

export function denseInputGradient(job: DenseInputGradientJob): void {
  runParallel(
    computeInputGradientBlock,
    changetype<usize>(job),
    countBlocks(job.rowCount, ROW_BLOCK_SIZE),
    getRowProductBytes(job.outputSize),
  );
}

/** Multiplies x^T, which `packMatrix` has written to `packJob.panels`, by one `block` of the columns of dy. */
function computeWeightGradientBlock(jobAddress: usize, block: i32, scratch: usize): void {
  const job = changetype<DenseWeightGradientJob>(jobAddress);
  const first = block * COLUMN_BLOCK_SIZE;
  const count = min(COLUMN_BLOCK_SIZE, job.outputSize - first);
  const panels = scratch + COLUMN_SCRATCH_BYTES;
  const rowAddresses = panels + getPackedBytes(COLUMN_BLOCK_SIZE, job.rowCount);
  const sums = job.dBias ? getAddress(job.dBias, first) : 0;
  packColumns(getAddress(job.dy, first), job.dyStride, count, job.rowCount, panels, sums, scratch);
  writeRowAddresses(rowAddresses, getAddress(job.dWeight, first), job.dWeightStride, job.inputSize);
  multiplyPanels(packJob.panels, panels, job.rowCount, rowAddresses, job.inputSize, count, ACCUMULATE);
}

export function denseWeightGradient(job: DenseWeightGradientJob): void {
  packMatrix(
    job.x,
    job.xStride,
    job.rowCount,
    job.inputSize,
    false,
    reserveScratch(getPackedBytes(job.inputSize, job.rowCount)),
  );
  const scratchBytes = getAddress(
    COLUMN_SCRATCH_BYTES + getPackedBytes(COLUMN_BLOCK_SIZE, job.rowCount),
    job.inputSize,
  );
  runParallel(
    computeWeightGradientBlock,
    changetype<usize>(job),
    countBlocks(job.outputSize, COLUMN_BLOCK_SIZE),
    scratchBytes,
  );
}
