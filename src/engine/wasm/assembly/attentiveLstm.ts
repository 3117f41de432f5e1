// A row of `y` is [s; c; cell; scores]. A row of `carry` holds four gradients: s and c from the gates, s from the
// query, and the cell. The row stride of the attention memory is `hiddenSize`.

import { AttentiveLstmGradientJob, AttentiveLstmJob, MEMORY_SLOTS } from "../generated/jobs";
import { sumWeightedRows, scalarSoftmax } from "./attention";
import { ACCUMULATE, enqueueRow, beginRowProduct, flushRows, OVERWRITE, getRowProductBytes } from "./product";
import {
  cellBackward,
  cellForward,
  getSequenceLength,
  getMaxLength,
  getPartitionCount,
  tanhDerivative,
} from "./recurrence";
import {
  add,
  addToVector,
  getAddress,
  dot,
  getVector,
  getFloat,
  getInt,
  mul,
  setVector,
  setFloat,
  splat,
  sumLanes,
  tanh,
} from "./simd";
import { runParallel } from "./threads";

/** Computes the attention weights and the context vector of `row` from its query. */
function computeAttention(job: AttentiveLstmJob, sequence: i32, row: i32): void {
  const h = job.hiddenSize;
  const first = getInt(job.spans, 2 * sequence) * h;
  const count = getInt(job.spans, 2 * sequence + 1);
  const y = getAddress(job.y, row * job.yStride);
  const query = getAddress(job.attentionCache, row * job.attentionCacheStride);
  for (let i = 0; i < count; i++) {
    const key = getAddress(job.memoryKeys, first + i * h);
    let score = splat(0);
    for (let j = 0; j < h; j += 4)
      score = add(score, mul(getVector(job.scorer, j), tanh(add(getVector(query, j), getVector(key, j)))));
    setFloat(y, 3 * h + i, sumLanes(score));
  }
  scalarSoftmax(getAddress(y, 3 * h), count, getAddress(query, h));
  for (let j = 0; j < h; j += 4) {
    const context = sumWeightedRows(getAddress(job.memoryValues, first), getAddress(query, h), count, h, j);
    setVector(y, h + j, context);
    setVector(job.recurrentInput, row * job.recurrentInputStride + h + j, context);
  }
}

function getPreviousRow(job: AttentiveLstmJob, sequence: i32, t: i32, row: i32): usize {
  return t > 0 ? getAddress(job.y, (row - 1) * job.yStride) : getAddress(job.state, sequence * job.stateStride);
}

function forwardPartition(jobAddress: usize, partition: i32, scratch: usize): void {
  const job = changetype<AttentiveLstmJob>(jobAddress);
  const h = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  for (let t = 0, stepCount = getMaxLength(job.starts, job.sequenceCount); t < stepCount; t++) {
    const isInitialState = t == 0 && job.isInitialState;
    // Three phases over the active sequences. Each needs the matrix product of the previous phase.
    for (let phase = 0; phase < 3; phase++) {
      beginRowProduct(
        scratch,
        phase == 0 ? job.query : job.recurrent,
        phase == 0 ? h : 2 * h,
        phase == 0 ? h : 4 * h,
        ACCUMULATE,
      );
      for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
        if (t >= getSequenceLength(job.starts, sequence)) continue;
        const row = getInt(job.starts, sequence) + t;
        const previousRow = getPreviousRow(job, sequence, t, row);
        const recurrentInput = getAddress(job.recurrentInput, row * job.recurrentInputStride);
        const gates = getAddress(job.gates, row * job.gatesStride);
        if (phase == 0) {
          for (let j = 0; j < h; j += 4)
            setVector(recurrentInput, j, isInitialState ? tanh(getVector(previousRow, j)) : getVector(previousRow, j));
          enqueueRow(scratch, recurrentInput, getAddress(job.attentionCache, row * job.attentionCacheStride));
        } else if (phase == 1) {
          computeAttention(job, sequence, row);
          enqueueRow(scratch, recurrentInput, gates);
        } else {
          const y = getAddress(job.y, row * job.yStride);
          cellForward(gates, isInitialState ? 0 : getAddress(previousRow, 2 * h), getAddress(y, 2 * h), y, h);
        }
      }
      flushRows(scratch);
    }
  }
}

export function attentiveLstm(job: AttentiveLstmJob): void {
  runParallel(
    forwardPartition,
    changetype<usize>(job),
    getPartitionCount(job.sequenceCount),
    getRowProductBytes(2 * job.hiddenSize),
  );
}

/** Backpropagates from the context vector of `row` to its query. `dWeights` is scratch memory. */
function attentionBackward(job: AttentiveLstmGradientJob, sequence: i32, row: i32, dWeights: usize): void {
  const h = job.hiddenSize;
  const first = getInt(job.spans, 2 * sequence) * h;
  const count = getInt(job.spans, 2 * sequence + 1);
  const query = getAddress(job.attentionCache, row * job.attentionCacheStride);
  const dContext = getAddress(job.carry, sequence * job.carryStride + h);
  for (let j = 0; j < h; j += 4) addToVector(dContext, j, getVector(job.dy, row * job.dyStride + h + j));
  let meanGradient: f32 = 0;
  for (let i = 0; i < count; i++) {
    setFloat(dWeights, i, dot(dContext, getAddress(job.memoryValues, first + i * h), h));
    meanGradient += getFloat(query, h + i) * getFloat(dWeights, i);
  }
  for (let i = 0; i < count; i++) {
    const weight = getFloat(query, h + i);
    const dScore = splat(weight * (getFloat(dWeights, i) - meanGradient));
    for (let j = 0, offset = first + i * h; j < h; j += 4, offset += 4) {
      const activation = tanh(add(getVector(query, j), getVector(job.memoryKeys, offset)));
      const dSum = mul(mul(dScore, getVector(job.scorer, j)), tanhDerivative(activation));
      addToVector(job.dValues, offset, mul(splat(weight), getVector(dContext, j)));
      addToVector(job.dKeys, offset, dSum);
      addToVector(job.dQuery, row * job.dQueryStride + j, dSum);
      addToVector(job.dScorer, sequence * job.dScorerStride + j, mul(dScore, activation));
    }
  }
}

function backwardPartition(jobAddress: usize, partition: i32, dWeights: usize): void {
  const job = changetype<AttentiveLstmGradientJob>(jobAddress);
  const h = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  const scratch = getAddress(dWeights, MEMORY_SLOTS);
  for (let t = getMaxLength(job.starts, job.sequenceCount) - 1; t >= 0; t--) {
    for (let phase = 0; phase < 2; phase++) {
      if (phase == 0) beginRowProduct(scratch, job.recurrent, 4 * h, 2 * h, OVERWRITE);
      else beginRowProduct(scratch, job.query, h, h, OVERWRITE);
      for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
        if (t >= getSequenceLength(job.starts, sequence)) continue;
        const row = getInt(job.starts, sequence) + t;
        const carry = getAddress(job.carry, sequence * job.carryStride);
        if (phase == 0) {
          const state = getAddress(job.y, row * job.yStride + 2 * h);
          const gates = getAddress(job.gates, row * job.gatesStride);
          for (let j = 0; j < h; j += 4)
            addToVector(carry, j, add(getVector(carry, 2 * h + j), getVector(job.dy, row * job.dyStride + j)));
          cellBackward(gates, t > 0 ? getAddress(state, -job.yStride) : 0, state, carry, getAddress(carry, 3 * h), h);
          enqueueRow(scratch, gates, carry);
        } else {
          attentionBackward(job, sequence, row, dWeights);
          enqueueRow(scratch, getAddress(job.dQuery, row * job.dQueryStride), getAddress(carry, 2 * h));
        }
      }
      flushRows(scratch);
    }
  }
  for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
    const first = getAddress(job.recurrentInput, getInt(job.starts, sequence) * job.recurrentInputStride);
    const carry = getAddress(job.carry, sequence * job.carryStride);
    for (let j = 0; j < h; j += 4) {
      const ds = add(getVector(carry, j), getVector(carry, 2 * h + j));
      addToVector(job.dState, sequence * job.dStateStride + j, mul(ds, tanhDerivative(getVector(first, j))));
    }
  }
}

export function attentiveLstmGradient(job: AttentiveLstmGradientJob): void {
  const scratchBytes = getAddress(getRowProductBytes(4 * job.hiddenSize), MEMORY_SLOTS);
  runParallel(backwardPartition, changetype<usize>(job), getPartitionCount(job.sequenceCount), scratchBytes);
}
