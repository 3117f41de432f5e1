// A row of `y` is [u; s; cell; gate; entity scores; relation scores]. The row stride of the attention memory is d.

import { ATTENTION_SLOTS, DecoderJob } from "../generated/jobs";
import { sumWeightedRows, scalarSoftmax } from "./attention";
import { ACCUMULATE, enqueueRow, beginRowProduct, flushRows, getRowProductBytes } from "./product";
import { cellForward, getSequenceLength, getMaxLength, getPartitionCount } from "./recurrence";
import {
  add,
  getAddress,
  dot,
  getVector,
  getInt,
  getDropoutMask,
  mul,
  setVector,
  setFloat,
  sigmoid,
  splat,
  sub,
  tanh,
} from "./simd";
import { runParallel } from "./threads";

function computeAttention(s: usize, keys: usize, count: i32, d: i32, scores: usize, weights: usize): void {
  for (let i = 0; i < count; i++) setFloat(scores, i, dot(s, getAddress(keys, i * d), d));
  scalarSoftmax(scores, count, weights);
}

/** Computes [s; c], the input of the mixing layer, from the gates of `row`. */
function forwardRow(job: DecoderJob, sequence: i32, t: i32, row: i32): void {
  const d = job.hiddenSize;
  const y = getAddress(job.y, row * job.yStride);
  const s = getAddress(y, d);
  let previousCell: usize = 0;
  if (t > 0) previousCell = getAddress(y, 2 * d - job.yStride);
  else if (!job.isInitialState) previousCell = getAddress(job.state, sequence * job.stateStride + 2 * d);
  cellForward(getAddress(job.gates, row * job.gatesStride), previousCell, getAddress(y, 2 * d), s, d);

  const firstEntity = getInt(job.paths, 3 * sequence) * d;
  const firstRelation = getInt(job.paths, 3 * sequence + 1) * d;
  const hopCount = getInt(job.paths, 3 * sequence + 2);
  const attentionCache = getAddress(job.attentionCache, row * job.attentionCacheStride);
  const entityWeights = getAddress(attentionCache, d);
  const relationWeights = getAddress(entityWeights, ATTENTION_SLOTS);
  computeAttention(s, getAddress(job.entityKeys, firstEntity), hopCount + 1, d, getAddress(y, 4 * d), entityWeights);
  computeAttention(
    s,
    getAddress(job.relationKeys, firstRelation),
    hopCount,
    d,
    getAddress(y, 4 * d + ATTENTION_SLOTS),
    relationWeights,
  );

  const entityValues = getAddress(job.entityValues, firstEntity);
  const entityGates = getAddress(job.entityGates, firstEntity);
  const relationValues = getAddress(job.relationValues, firstRelation);
  const relationGates = getAddress(job.relationGates, firstRelation);
  const mixInput = getAddress(job.mixInput, row * job.mixInputStride);
  for (let j = 0; j < d; j += 4) {
    const gate = add(
      sumWeightedRows(entityGates, entityWeights, hopCount + 1, d, j),
      sumWeightedRows(relationGates, relationWeights, hopCount, d, j),
    );
    const relationContext = sumWeightedRows(relationValues, relationWeights, hopCount, d, j);
    setVector(y, 3 * d + j, gate);
    setVector(
      attentionCache,
      j,
      sub(sumWeightedRows(entityValues, entityWeights, hopCount + 1, d, j), relationContext),
    );
    setVector(mixInput, d + j, relationContext);
  }
  for (let j = 0; j < d; j += 4) {
    const gate = sigmoid(getVector(y, 3 * d + j));
    setVector(y, 3 * d + j, gate);
    setVector(mixInput, j, getVector(s, j));
    setVector(mixInput, d + j, add(getVector(mixInput, d + j), mul(gate, getVector(attentionCache, j))));
  }
}

/** Writes [u; s] of step `t - 1` to `row` of `job.recurrentInput`. */
function writeRecurrentInput(job: DecoderJob, sequence: i32, t: i32, row: i32): void {
  const d = job.hiddenSize;
  const recurrentInput = getAddress(job.recurrentInput, row * job.recurrentInputStride);
  const source = t > 0 ? getAddress(job.y, (row - 1) * job.yStride) : getAddress(job.state, sequence * job.stateStride);
  if (t > 0 || !job.isInitialState) {
    for (let j = 0; j < 2 * d; j += 4) setVector(recurrentInput, j, getVector(source, j));
    return;
  }
  for (let j = 0; j < d; j += 4) {
    setVector(recurrentInput, j, splat(0));
    setVector(recurrentInput, d + j, tanh(getVector(source, j)));
  }
}

function forwardPartition(jobAddress: usize, partition: i32, scratch: usize): void {
  const job = changetype<DecoderJob>(jobAddress);
  const d = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  for (let t = 0, stepCount = getMaxLength(job.starts, job.sequenceCount); t < stepCount; t++) {
    beginRowProduct(scratch, job.recurrent, 2 * d, 4 * d, ACCUMULATE);
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getInt(job.starts, sequence) + t;
      writeRecurrentInput(job, sequence, t, row);
      enqueueRow(
        scratch,
        getAddress(job.recurrentInput, row * job.recurrentInputStride),
        getAddress(job.gates, row * job.gatesStride),
      );
    }
    flushRows(scratch);

    beginRowProduct(scratch, job.mix, 2 * d, d, job.mixBias);
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getInt(job.starts, sequence) + t;
      forwardRow(job, sequence, t, row);
      enqueueRow(scratch, getAddress(job.mixInput, row * job.mixInputStride), getAddress(job.y, row * job.yStride));
    }
    flushRows(scratch);

    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getInt(job.starts, sequence) + t;
      const u = getAddress(job.y, row * job.yStride);
      for (let j = 0; j < d; j += 4) {
        setVector(
          u,
          j,
          mul(
            tanh(getVector(u, j)),
            getDropoutMask(job.dropoutKey, job.dropoutThreshold, job.dropoutScale, row * d + j),
          ),
        );
      }
    }
  }
}

export function decoder(job: DecoderJob): void {
  runParallel(
    forwardPartition,
    changetype<usize>(job),
    getPartitionCount(job.sequenceCount),
    getRowProductBytes(2 * job.hiddenSize),
  );
}
