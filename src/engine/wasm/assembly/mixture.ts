import { FACTOR_SHIFT, FACTORS_PER_TERM, MAX_SOFTMAXES, MixtureLossJob } from "../generated/jobs";
import { getAddress, getVector, getFloat, getInt, mul, setFloat, setPartialVector, splat } from "./simd";
import { exponentiateScores } from "./softmax";
import { countBlocks, runParallel } from "./threads";

const BLOCK_SIZE = 16;
const COLUMN_MASK = (1 << FACTOR_SHIFT) - 1;

/** The state of one softmax of a token. Its first two fields are the summary that `exponentiateScores` writes. */
@unmanaged
class Softmax {
  maxScore: f32;
  sum: f32;
  logNormaliser: f32;
  /** The sum of the loss weights of the entries of this softmax. */
  totalWeight: f32;
  scores: usize;
  gradient: usize;
  columnCount: i32;
}

function getSoftmax(scratch: usize, index: i32): Softmax {
  return changetype<Softmax>(scratch + (index as usize) * offsetof<Softmax>());
}

function computeTermLogProbability(job: MixtureLossJob, term: i32, scratch: usize): f32 {
  let sum: f32 = 0;
  for (let i = 0; i < FACTORS_PER_TERM; i++) {
    const factor = getInt(job.terms, FACTORS_PER_TERM * term + i);
    if (factor < 0) continue;
    const softmax = getSoftmax(scratch, factor >> FACTOR_SHIFT);
    sum += getFloat(softmax.scores, factor & COLUMN_MASK) - softmax.logNormaliser;
  }
  return sum;
}

function computeEventLogProbability(job: MixtureLossJob, event: i32, scratch: usize): f32 {
  const first = getInt(job.events, event);
  const end = getInt(job.events, event + 1);
  let maxScore = -f32.MAX_VALUE;
  for (let term = first; term < end; term++) maxScore = max(maxScore, computeTermLogProbability(job, term, scratch));
  let sum: f32 = 0;
  for (let term = first; term < end; term++) sum += Mathf.exp(computeTermLogProbability(job, term, scratch) - maxScore);
  return maxScore + Mathf.log(sum);
}

/**
 * Splits each event's weight among its terms by posterior probability. For each factor of a term, subtracts the term's
 * weight from the entry's gradient if `toEntries`, and otherwise adds it to the softmax's `totalWeight`.
 */
function distributeWeights(job: MixtureLossJob, token: i32, scratch: usize, toEntries: bool): void {
  const firstEvent = getInt(job.tokens, 2 * token + 1);
  for (let event = firstEvent; event < getInt(job.tokens, 2 * token + 3); event++) {
    const logProbability = getFloat(job.y, token * job.yStride + event - firstEvent);
    for (let term = getInt(job.events, event); term < getInt(job.events, event + 1); term++) {
      const posterior = Mathf.exp(max<f32>(computeTermLogProbability(job, term, scratch) - logProbability, -30));
      const termWeight = getFloat(job.eventWeights, event) * posterior;
      for (let i = 0; i < FACTORS_PER_TERM; i++) {
        const factor = getInt(job.terms, FACTORS_PER_TERM * term + i);
        if (factor < 0) continue;
        const softmax = getSoftmax(scratch, factor >> FACTOR_SHIFT);
        const column = factor & COLUMN_MASK;
        if (toEntries) setFloat(softmax.gradient, column, getFloat(softmax.gradient, column) - termWeight);
        else softmax.totalWeight += termWeight;
      }
    }
  }
}

function computeTokenLoss(job: MixtureLossJob, token: i32, scratch: usize): void {
  const first = getInt(job.tokens, 2 * token);
  const count = getInt(job.tokens, 2 * token + 2) - first;
  for (let index = 0; index < count; index++) {
    const entry = getAddress(job.softmaxes, 4 * (first + index));
    const tensor = getAddress(job.tensors, 3 * getInt(entry, 0));
    const offset = getInt(entry, 1) * getInt(tensor, 2);
    const softmax = getSoftmax(scratch, index);
    softmax.scores = getAddress(0, getInt(tensor, 0) + offset);
    softmax.gradient = job.isTraining
      ? getAddress(0, getInt(tensor, 1) + offset)
      : changetype<usize>(getSoftmax(scratch, MAX_SOFTMAXES));
    softmax.columnCount = getInt(entry, 2);
    softmax.totalWeight = 0;
    exponentiateScores(
      softmax.scores,
      softmax.columnCount,
      getInt(entry, 3),
      softmax.gradient,
      changetype<usize>(softmax),
    );
    softmax.logNormaliser = softmax.maxScore + Mathf.log(softmax.sum);
  }
  const firstEvent = getInt(job.tokens, 2 * token + 1);
  for (let event = firstEvent; event < getInt(job.tokens, 2 * token + 3); event++) {
    setFloat(job.y, token * job.yStride + event - firstEvent, computeEventLogProbability(job, event, scratch));
  }
  if (!job.isTraining) return;

  distributeWeights(job, token, scratch, false);
  for (let index = 0; index < count; index++) {
    const softmax = getSoftmax(scratch, index);
    const factor = splat(softmax.totalWeight / softmax.sum);
    const gradient = softmax.gradient;
    const columnCount = softmax.columnCount;
    for (let j = 0; j < columnCount; j += 4)
      setPartialVector(gradient, j, columnCount, mul(getVector(gradient, j), factor));
  }
  distributeWeights(job, token, scratch, true);
}

function computeBlockLoss(jobAddress: usize, block: i32, scratch: usize): void {
  const job = changetype<MixtureLossJob>(jobAddress);
  for (let token = block * BLOCK_SIZE, end = min(job.tokenCount, token + BLOCK_SIZE); token < end; token++) {
    computeTokenLoss(job, token, scratch);
  }
}

export function mixtureLoss(job: MixtureLossJob): void {
  let maxColumnCount = 0;
  for (let softmax = 0; softmax < getInt(job.tokens, 2 * job.tokenCount); softmax++) {
    maxColumnCount = max(maxColumnCount, getInt(job.softmaxes, 4 * softmax + 2));
  }
  const scratchBytes = getAddress((MAX_SOFTMAXES as usize) * offsetof<Softmax>(), maxColumnCount);
  runParallel(computeBlockLoss, changetype<usize>(job), countBlocks(job.tokenCount, BLOCK_SIZE), scratchBytes);
}
