import type { Job } from "../../fused/device.ts";
import { NORM_PARTITION_COUNT } from "../../fused/kernels.ts";
import { REDUCTIONS, type Shader } from "./prelude.ts";

export const squaredNorm: Shader<Job<"squaredNorm">> = {
  threads: 64,
  groups: () => NORM_PARTITION_COUNT,
  vectors: ["gradients"],
  code: /* wgsl */ `
    ${REDUCTIONS}

    fn runJob(job: Job, partitionIndex: i32, thread: i32) {
      var sum = 0.0;
      for (var span = partitionIndex; span < job.spanCount; span += NORM_PARTITION_COUNT) {
        let first = (job.gradients + lists[job.spans + 2 * span]) / 4;
        for (var i = thread; i < lists[job.spans + 2 * span + 1] / 4; i += THREADS) {
          sum += dot(gradients[first + i], gradients[first + i]);
        }
      }
      sum = reduceSum(thread, sum);
      if (thread == 0) { work[job.partialSums + partitionIndex] = sum; }
    }`,
};

export const adam: Shader<Job<"adam">> = {
  threads: 64,
  groups: (job) => job.spanCount,
  vectors: ["values", "gradients", "firstMoments", "secondMoments"],
  code: /* wgsl */ `
    ${REDUCTIONS}
    const_assert NORM_PARTITION_COUNT == THREADS;

    fn runJob(job: Job, span: i32, thread: i32) {
      let squaredSum = reduceSum(thread, work[job.partialSums + thread]);
      // Tests the exponent bits, because a WGSL compiler may assume that no operand is NaN.
      let isFiniteNorm = (bitcast<u32>(squaredSum) & 0x7f800000u) != 0x7f800000u;
      let clipScale = MAX_NORM / max(MAX_NORM, sqrt(squaredSum));
      let first = lists[job.spans + 2 * span] / 4;
      for (var i = first + thread; i < first + lists[job.spans + 2 * span + 1] / 4; i += THREADS) {
        let gradient = clipScale * gradients[i];
        gradients[i] = vec4f();
        if (!isFiniteNorm) { continue; }
        let firstMoment = BETA1 * firstMoments[i] + (1 - BETA1) * gradient;
        let secondMoment = BETA2 * secondMoments[i] + (1 - BETA2) * gradient * gradient;
        firstMoments[i] = firstMoment;
        secondMoments[i] = secondMoment;
        values[i] -= job.stepSize * firstMoment / (sqrt(secondMoment) + EPSILON);
      }
    }`,
};
