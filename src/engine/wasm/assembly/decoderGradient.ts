// A row of `carry` holds gradients: [u; s; cell] from step t + 1, [s; c] from the mixing layer, and the gate.

import { ATTENTION_SLOTS, DecoderGradientJob } from "../generated/jobs";
import { enqueueRow, beginRowProduct, flushRows, OVERWRITE, getRowProductBytes } from "./product";
import {
  cellBackward,
  getSequenceLength,
  getMaxLength,
  getPartitionCount,
  sigmoidDerivative,
  tanhDerivative,
} from "./recurrence";
import {
  add,
  addToVector,
  getAddress,
  getVector,
  getFloat,
  getInt,
  getDropoutMask,
  mul,
  setVector,
  setFloat,
  splat,
  sub,
  sumLanes,
} from "./simd";
import { runParallel } from "./threads";

function attentionBackward(
  job: DecoderGradientJob,
  isRelation: bool,
  sequence: i32,
  row: i32,
  dContext: usize,
  dWeights: usize,
): void {
  const d = job.hiddenSize;
  const first = getInt(job.paths, 3 * sequence + (isRelation ? 1 : 0)) * d;
  const count = getInt(job.paths, 3 * sequence + 2) + (isRelation ? 0 : 1);
  const slotOffset = isRelation ? ATTENTION_SLOTS : 0;
  const values = getAddress(isRelation ? job.relationValues : job.entityValues, first);
  const keys = getAddress(isRelation ? job.relationKeys : job.entityKeys, first);
  const gates = getAddress(isRelation ? job.relationGates : job.entityGates, first);
  const dValues = getAddress(isRelation ? job.dRelationValues : job.dEntityValues, first);
  const dKeys = getAddress(isRelation ? job.dRelationKeys : job.dEntityKeys, first);
  const dGates = getAddress(isRelation ? job.dRelationGates : job.dEntityGates, first);
  const weights = getAddress(job.attentionCache, row * job.attentionCacheStride + d + slotOffset);
  const dScores = getAddress(job.dy, row * job.dyStride + 4 * d + slotOffset);
  const s = getAddress(job.y, row * job.yStride + d);
  const ds = getAddress(job.carry, sequence * job.carryStride + d);
  const dGate = getAddress(ds, 4 * d);

  let meanGradient: f32 = 0;
  for (let i = 0; i < count; i++) {
    const weight = getFloat(weights, i);
    let sum = splat(0);
    for (let j = 0, offset = i * d; j < d; j += 4, offset += 4) {
      const context = getVector(dContext, j);
      const gate = getVector(dGate, j);
      sum = add(sum, add(mul(context, getVector(values, offset)), mul(gate, getVector(gates, offset))));
      addToVector(dValues, offset, mul(context, splat(weight)));
      addToVector(dGates, offset, mul(gate, splat(weight)));
    }
    setFloat(dWeights, i, sumLanes(sum));
    meanGradient += weight * getFloat(dWeights, i);
  }
  for (let i = 0; i < count; i++) {
    const dScore = splat(getFloat(weights, i) * (getFloat(dWeights, i) - meanGradient) + getFloat(dScores, i));
    for (let j = 0, offset = i * d; j < d; j += 4, offset += 4) {
      addToVector(ds, j, mul(dScore, getVector(keys, offset)));
      addToVector(dKeys, offset, mul(dScore, getVector(s, j)));
    }
  }
}

/** Backpropagates from [s; c] to the gates of `row`. `dWeights` is scratch memory. */
function backwardRow(job: DecoderGradientJob, sequence: i32, t: i32, row: i32, dWeights: usize): void {
  const d = job.hiddenSize;
  const y = getAddress(job.y, row * job.yStride);
  const dy = getAddress(job.dy, row * job.dyStride);
  const attentionCache = getAddress(job.attentionCache, row * job.attentionCacheStride);
  const carry = getAddress(job.carry, sequence * job.carryStride);
  for (let j = 0; j < d; j += 4) {
    const gate = getVector(y, 3 * d + j);
    const dContext = getVector(carry, 4 * d + j);
    const dEntityContext = mul(dContext, gate);
    addToVector(carry, d + j, add(getVector(carry, 3 * d + j), getVector(dy, d + j)));
    setVector(carry, 3 * d + j, dEntityContext);
    setVector(carry, 4 * d + j, sub(dContext, dEntityContext));
    setVector(carry, 5 * d + j, mul(mul(dContext, getVector(attentionCache, j)), sigmoidDerivative(gate)));
  }
  attentionBackward(job, false, sequence, row, getAddress(carry, 3 * d), dWeights);
  attentionBackward(job, true, sequence, row, getAddress(carry, 4 * d), dWeights);
  const previousCell = t > 0 ? getAddress(y, 2 * d - job.yStride) : 0;
  cellBackward(
    getAddress(job.gates, row * job.gatesStride),
    previousCell,
    getAddress(y, 2 * d),
    getAddress(carry, d),
    getAddress(carry, 2 * d),
    d,
  );
}

function backwardPartition(jobAddress: usize, partition: i32, dWeights: usize): void {
  const job = changetype<DecoderGradientJob>(jobAddress);
  const d = job.hiddenSize;
  const partitionCount = getPartitionCount(job.sequenceCount);
  const scratch = getAddress(dWeights, 2 * ATTENTION_SLOTS);
  const inverseDropoutScale = splat(1 / job.dropoutScale);
  for (let t = getMaxLength(job.starts, job.sequenceCount) - 1; t >= 0; t--) {
    beginRowProduct(scratch, job.mix, d, 2 * d, OVERWRITE);
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getInt(job.starts, sequence) + t;
      const carry = getAddress(job.carry, sequence * job.carryStride);
      const dMix = getAddress(job.dMix, row * job.dMixStride);
      const u = getAddress(job.y, row * job.yStride);
      const du = getAddress(job.dy, row * job.dyStride);
      for (let j = 0; j < d; j += 4) {
        const dropoutMask = getDropoutMask(job.dropoutKey, job.dropoutThreshold, job.dropoutScale, row * d + j);
        setVector(
          dMix,
          j,
          mul(
            mul(add(getVector(du, j), getVector(carry, j)), dropoutMask),
            tanhDerivative(mul(getVector(u, j), inverseDropoutScale)),
          ),
        );
      }
      enqueueRow(scratch, dMix, getAddress(carry, 3 * d));
    }
    flushRows(scratch);

    beginRowProduct(scratch, job.recurrent, 4 * d, 2 * d, OVERWRITE);
    for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
      if (t >= getSequenceLength(job.starts, sequence)) continue;
      const row = getInt(job.starts, sequence) + t;
      backwardRow(job, sequence, t, row, dWeights);
      enqueueRow(
        scratch,
        getAddress(job.gates, row * job.gatesStride),
        getAddress(job.carry, sequence * job.carryStride),
      );
    }
    flushRows(scratch);
  }
  for (let sequence = partition; sequence < job.sequenceCount; sequence += partitionCount) {
    const first = getAddress(job.recurrentInput, getInt(job.starts, sequence) * job.recurrentInputStride + d);
    const ds = getAddress(job.carry, sequence * job.carryStride + d);
    const dState = getAddress(job.dState, sequence * job.dStateStride);
    for (let j = 0; j < d; j += 4) addToVector(dState, j, mul(getVector(ds, j), tanhDerivative(getVector(first, j))));
  }
}

export function decoderGradient(job: DecoderGradientJob): void {
  const scratchBytes = getAddress(getRowProductBytes(4 * job.hiddenSize), 2 * ATTENTION_SLOTS);
  runParallel(backwardPartition, changetype<usize>(job), getPartitionCount(job.sequenceCount), scratchBytes);
}
