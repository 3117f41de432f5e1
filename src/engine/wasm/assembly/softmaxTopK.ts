import { SoftmaxTopKJob } from "../generated/jobs";
import { getAddress, getVector, getFloat, getInt, setFloat, splat, sumLanes } from "./simd";
import { exponentiateScores } from "./softmax";
import { countBlocks, runParallel } from "./threads";

const BLOCK_SIZE = 8;

/**
 * Writes the `topK` largest of `values` [count] to `topValues` in descending order, and their indices to `topIndices`.
 * Ties prefer the lower index. One SIMD comparison rejects most groups of 4 values.
 */
function findTopK(values: usize, count: i32, topK: i32, topIndices: usize, topValues: usize): void {
  let minValue: f32 = 0;
  for (let j = 0; j < count; j += 4) {
    if (!v128.any_true(f32x4.gt(getVector(values, j), splat(minValue)))) continue;
    for (let column = j; column < min(count, j + 4); column++) {
      const value = getFloat(values, column);
      if (!(value > minValue)) continue;
      let rank = topK - 1;
      for (; rank > 0 && getFloat(topValues, rank - 1) < value; rank--) {
        setFloat(topValues, rank, getFloat(topValues, rank - 1));
        setFloat(topIndices, rank, getFloat(topIndices, rank - 1));
      }
      setFloat(topValues, rank, value);
      setFloat(topIndices, rank, column as f32);
      minValue = getFloat(topValues, topK - 1);
    }
  }
}

/** Returns the first index at which the cumulative sum of `values` [count] exceeds `threshold`, or `count - 1`. */
function sampleColumn(values: usize, count: i32, threshold: f32): i32 {
  let column = 0;
  for (; column + 4 < count; column += 4) {
    const sum = sumLanes(getVector(values, column));
    if (sum > threshold) break;
    threshold -= sum;
  }
  for (; column < count - 1; column++) {
    threshold -= getFloat(values, column);
    if (threshold < 0) break;
  }
  return column;
}

function computeTopKBlock(jobAddress: usize, block: i32, summary: usize): void {
  const job = changetype<SoftmaxTopKJob>(jobAddress);
  const values = getAddress(summary, 4);
  for (let row = block * BLOCK_SIZE, end = min(job.rowCount, row + BLOCK_SIZE); row < end; row++) {
    exponentiateScores(getAddress(job.scores, row * job.scoresStride), job.columnCount, job.mask, values, summary);
    const sum = getFloat(summary, 1);
    const y = getAddress(job.y, row * job.yStride);
    const topValues = getAddress(y, job.topK);
    if (job.topK > 0) findTopK(values, job.columnCount, job.topK, y, topValues);
    for (let i = 0; i < job.topK; i++) setFloat(topValues, i, getFloat(topValues, i) / sum);
    for (let i = 0; i < job.queryCount; i++) {
      setFloat(topValues, job.topK + i, getFloat(values, getInt(job.queriedIndices, row * job.queryCount + i)) / sum);
    }
    if (!job.isSampling) continue;
    const sampledColumn = sampleColumn(values, job.columnCount, getFloat(job.uniformSamples, row) * sum);
    setFloat(topValues, job.topK + job.queryCount, sampledColumn as f32);
    setFloat(topValues, job.topK + job.queryCount + 1, getFloat(values, sampledColumn) / sum);
  }
}

export function softmaxTopK(job: SoftmaxTopKJob): void {
  runParallel(
    computeTopKBlock,
    changetype<usize>(job),
    countBlocks(job.rowCount, BLOCK_SIZE),
    getAddress(16, job.columnCount),
  );
}
