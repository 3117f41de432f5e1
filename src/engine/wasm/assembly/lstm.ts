import { LstmGradientJob, LstmJob } from "../generated/jobs";
import { ACCUMULATE, enqueueRow, beginRowProduct, flushRows, OVERWRITE, getRowProductBytes } from "./product";
import { cellBackward, cellForward, getSequenceLength, getMaxLength, getPartitionCount } from "./recurrence";
import { add, getAddress, getVector, getInt, getDropoutMask, mul, setPartialVector } from "./simd";
import { runParallel } from "./threads";

function getRowIndex(starts: usize, sequence: i32, t: i32, isReversed: i32): i32 {
  return isReversed ? getInt(starts, sequence + 1) - 1 - t : getInt(starts, sequence) + t;
}

function forwardPartition(jobAddress: usize, partition: i32, scratch: usize): void {
  const job = changetype<LstmJob>(jobAddress);
  const hiddenSize = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  const rowStep = job.isReversed ? -1 : 1;
  beginRowProduct(scratch, job.recurrent, hiddenSize, 4 * hiddenSize, ACCUMULATE);
  for (let t = 0, stepCount = getMaxLength(job.starts, job.sequenceCount); t < stepCount; t++) {
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      const length = getSequenceLength(job.starts, sequence);
      if (t >= length) continue;
      const row = getRowIndex(job.starts, sequence, t, job.isReversed);
      const y = getAddress(job.y, row * job.yStride);
      const previousCell = t > 0 ? getAddress(job.cells, (row - rowStep) * job.cellsStride) : 0;
      const hasNextStep = t + 1 < length;
      const hidden = hasNextStep ? getAddress(job.previousHidden, (row + rowStep) * job.previousHiddenStride) : y;
      cellForward(
        getAddress(job.gates, row * job.gatesStride),
        previousCell,
        getAddress(job.cells, row * job.cellsStride),
        hidden,
        hiddenSize,
      );
      const dropoutIndex = row * job.dropoutStride + job.dropoutOffset;
      for (let j = 0; j < hiddenSize; j += 4) {
        setPartialVector(
          y,
          j,
          hiddenSize,
          mul(
            getVector(hidden, j),
            getDropoutMask(job.dropoutKey, job.dropoutThreshold, job.dropoutScale, dropoutIndex + j),
          ),
        );
      }
      if (hasNextStep) enqueueRow(scratch, hidden, getAddress(job.gates, (row + rowStep) * job.gatesStride));
    }
    flushRows(scratch);
  }
}

export function lstm(job: LstmJob): void {
  runParallel(
    forwardPartition,
    changetype<usize>(job),
    getPartitionCount(job.sequenceCount),
    getRowProductBytes(job.hiddenSize),
  );
}

function backwardPartition(jobAddress: usize, partition: i32, scratch: usize): void {
  const job = changetype<LstmGradientJob>(jobAddress);
  const hiddenSize = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  const rowStep = job.isReversed ? -1 : 1;
  beginRowProduct(scratch, job.recurrent, 4 * hiddenSize, hiddenSize, OVERWRITE);
  for (let t = getMaxLength(job.starts, job.sequenceCount) - 1; t >= 0; t--) {
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getRowIndex(job.starts, sequence, t, job.isReversed);
      const dy = getAddress(job.dy, row * job.dyStride);
      const dHidden = getAddress(job.carry, sequence * job.carryStride);
      const dropoutIndex = row * job.dropoutStride + job.dropoutOffset;
      for (let j = 0; j < hiddenSize; j += 4) {
        const dOutput = mul(
          getVector(dy, j),
          getDropoutMask(job.dropoutKey, job.dropoutThreshold, job.dropoutScale, dropoutIndex + j),
        );
        setPartialVector(dHidden, j, hiddenSize, add(getVector(dHidden, j), dOutput));
      }
      const gates = getAddress(job.gates, row * job.gatesStride);
      const previousCell = t > 0 ? getAddress(job.cells, (row - rowStep) * job.cellsStride) : 0;
      cellBackward(
        gates,
        previousCell,
        getAddress(job.cells, row * job.cellsStride),
        dHidden,
        getAddress(dHidden, hiddenSize),
        hiddenSize,
      );
      if (t > 0) enqueueRow(scratch, gates, dHidden);
    }
    flushRows(scratch);
  }
}

export function lstmGradient(job: LstmGradientJob): void {
  runParallel(
    backwardPartition,
    changetype<usize>(job),
    getPartitionCount(job.sequenceCount),
    getRowProductBytes(4 * job.hiddenSize),
  );
}
