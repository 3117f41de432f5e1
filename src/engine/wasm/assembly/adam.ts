import { AdamJob, BETA1, BETA2, EPSILON, MAX_NORM, NORM_PARTITION_COUNT, SquaredNormJob } from "../generated/jobs";
import { add, getAddress, dot, getVector, getFloat, getInt, mul, setVector, setFloat, splat, sub } from "./simd";
import { runParallel } from "./threads";

/** Returns the index of the first of the `spanCount` spans that `partition` processes. */
function getFirstSpan(spanCount: i32, partition: i32): i32 {
  return (spanCount * partition) / NORM_PARTITION_COUNT;
}

function sumPartitionSquares(jobAddress: usize, partition: i32, _scratch: usize): void {
  const job = changetype<SquaredNormJob>(jobAddress);
  let sum: f32 = 0;
  for (let span = getFirstSpan(job.spanCount, partition); span < getFirstSpan(job.spanCount, partition + 1); span++) {
    const gradients = getAddress(job.gradients, getInt(job.spans, 2 * span));
    sum += dot(gradients, gradients, getInt(job.spans, 2 * span + 1));
  }
  setFloat(job.partialSums, partition, sum);
}

export function squaredNorm(job: SquaredNormJob): void {
  runParallel(sumPartitionSquares, changetype<usize>(job), NORM_PARTITION_COUNT);
}

function updatePartition(jobAddress: usize, partition: i32, _scratch: usize): void {
  const job = changetype<AdamJob>(jobAddress);
  let squaredSum: f32 = 0;
  for (let i = 0; i < NORM_PARTITION_COUNT; i++) squaredSum += getFloat(job.partialSums, i);
  const clipScale = splat(MAX_NORM / max(MAX_NORM, sqrt(squaredSum)));
  const stepSize = splat(job.stepSize);
  const gradients = job.gradients;
  const firstMoments = job.firstMoments;
  const secondMoments = job.secondMoments;
  const values = job.values;
  for (let span = getFirstSpan(job.spanCount, partition); span < getFirstSpan(job.spanCount, partition + 1); span++) {
    const first = getInt(job.spans, 2 * span);
    const length = getInt(job.spans, 2 * span + 1);
    if (!isFinite(squaredSum)) {
      memory.fill(getAddress(gradients, first), 0, getAddress(0, length));
      continue;
    }
    for (let i = first; i < first + length; i += 4) {
      const gradient = mul(getVector(gradients, i), clipScale);
      const firstMoment = add(mul(getVector(firstMoments, i), splat(BETA1)), mul(gradient, splat(1 - BETA1)));
      const secondMoment = add(
        mul(getVector(secondMoments, i), splat(BETA2)),
        mul(mul(gradient, gradient), splat(1 - BETA2)),
      );
      setVector(gradients, i, splat(0));
      setVector(firstMoments, i, firstMoment);
      setVector(secondMoments, i, secondMoment);
      setVector(
        values,
        i,
        sub(getVector(values, i), f32x4.div(mul(firstMoment, stepSize), add(f32x4.sqrt(secondMoment), splat(EPSILON)))),
      );
    }
  }
}

export function adam(job: AdamJob): void {
  runParallel(updatePartition, changetype<usize>(job), NORM_PARTITION_COUNT);
}
