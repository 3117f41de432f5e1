import type { Job } from "../../fused/device.ts";
import { REDUCTIONS, type Shader } from "./prelude.ts";

const SOFTMAX = /* wgsl */ `
  ${REDUCTIONS}
  const MIN_SCORE = -3e38;

  fn isUnmasked(mask: i32, column: i32) -> bool { return column >= 32 || ((mask >> u32(column)) & 1) == 0; }

  fn logSumExp(thread: i32, scores: i32, columnCount: i32, mask: i32) -> f32 {
    var maxScore = MIN_SCORE;
    for (var j = thread; j < columnCount; j += THREADS) {
      if (isUnmasked(mask, j)) { maxScore = max(maxScore, work[scores + j]); }
    }
    maxScore = reduceMax(thread, maxScore);
    var sum = 0.0;
    for (var j = thread; j < columnCount; j += THREADS) {
      if (isUnmasked(mask, j)) { sum += exp(work[scores + j] - maxScore); }
    }
    return maxScore + log(reduceSum(thread, sum));
  }

  fn getProbability(scores: i32, mask: i32, normaliser: f32, column: i32) -> f32 {
    if (!isUnmasked(mask, column)) { return 0; }
    return exp(work[scores + column] - normaliser);
  }`;

/** One workgroup per token. All threads compute its softmaxes; thread 0 computes its terms. */
export const mixtureLoss: Shader<Job<"mixtureLoss">> = {
  threads: 64,
  groups: (job) => job.tokenCount,
  code: /* wgsl */ `
    ${SOFTMAX}
    const COLUMN_MASK = (1 << FACTOR_SHIFT) - 1;

    // totalWeight is the sum of the loss weights of the entries of the softmax.
    struct Softmax { scores: i32, gradient: i32, normaliser: f32, totalWeight: f32 }
    var<workgroup> softmaxStates: array<Softmax, MAX_SOFTMAXES>;

    fn computeTermLogProbability(job: Job, term: i32) -> f32 {
      var sum = 0.0;
      for (var i = 0; i < FACTORS_PER_TERM; i++) {
        let factor = lists[job.terms + FACTORS_PER_TERM * term + i];
        if (factor < 0) { continue; }
        let softmax = softmaxStates[factor >> FACTOR_SHIFT];
        sum += work[softmax.scores + (factor & COLUMN_MASK)] - softmax.normaliser;
      }
      return sum;
    }

    fn computeEventLogProbability(job: Job, event: i32) -> f32 {
      let first = lists[job.events + event];
      let end = lists[job.events + event + 1];
      var maxScore = MIN_SCORE;
      for (var term = first; term < end; term++) { maxScore = max(maxScore, computeTermLogProbability(job, term)); }
      var sum = 0.0;
      for (var term = first; term < end; term++) { sum += exp(computeTermLogProbability(job, term) - maxScore); }
      return maxScore + log(sum);
    }

    // Splits each event's weight among its terms by posterior probability. For each factor of a term, subtracts the
    // term's weight from the entry's gradient if toEntries, and otherwise adds it to the softmax's totalWeight.
    fn distributeWeights(job: Job, token: i32, toEntries: bool) {
      let firstEvent = lists[job.tokens + 2 * token + 1];
      for (var event = firstEvent; event < lists[job.tokens + 2 * token + 3]; event++) {
        let logProbability = work[job.y + token * job.yStride + event - firstEvent];
        for (var term = lists[job.events + event]; term < lists[job.events + event + 1]; term++) {
          let termWeight =
            bitcast<f32>(lists[job.eventWeights + event]) * exp(computeTermLogProbability(job, term) - logProbability);
          for (var i = 0; i < FACTORS_PER_TERM; i++) {
            let factor = lists[job.terms + FACTORS_PER_TERM * term + i];
            if (factor < 0) { continue; }
            if (toEntries) {
              work[softmaxStates[factor >> FACTOR_SHIFT].gradient + (factor & COLUMN_MASK)] -= termWeight;
            }
            else { softmaxStates[factor >> FACTOR_SHIFT].totalWeight += termWeight; }
          }
        }
      }
    }

    fn runJob(job: Job, token: i32, thread: i32) {
      let first = lists[job.tokens + 2 * token];
      let count = lists[job.tokens + 2 * token + 2] - first;
      for (var index = 0; index < count; index++) {
        let entry = job.softmaxes + 4 * (first + index);
        let tensor = job.tensors + 3 * lists[entry];
        let offset = lists[entry + 1] * lists[tensor + 2];
        let normaliser = logSumExp(thread, lists[tensor] + offset, lists[entry + 2], lists[entry + 3]);
        if (thread == 0) {
          softmaxStates[index] = Softmax(lists[tensor] + offset, lists[tensor + 1] + offset, normaliser, 0);
        }
      }
      if (thread == 0) {
        let firstEvent = lists[job.tokens + 2 * token + 1];
        for (var event = firstEvent; event < lists[job.tokens + 2 * token + 3]; event++) {
          work[job.y + token * job.yStride + event - firstEvent] = computeEventLogProbability(job, event);
        }
        distributeWeights(job, token, false);
      }
      if (job.isTraining == 0) { return; }
      workgroupBarrier();
      for (var index = 0; index < count; index++) {
        let entry = job.softmaxes + 4 * (first + index);
        let softmax = softmaxStates[index];
        for (var j = thread; j < lists[entry + 2]; j += THREADS) {
          work[softmax.gradient + j] =
            softmax.totalWeight * getProbability(softmax.scores, lists[entry + 3], softmax.normaliser, j);
        }
      }
      storageBarrier();
      if (thread == 0) { distributeWeights(job, token, true); }
    }`,
};

export const softmaxTopK: Shader<Job<"softmaxTopK">> = {
  threads: 64,
  groups: (job) => job.rowCount,
  code: /* wgsl */ `
    ${SOFTMAX}
    var<workgroup> chunkSums: array<f32, THREADS>;

    // Inverse-CDF sampling. Each thread sums a chunk of columns; thread 0 scans the sums, then the selected chunk.
    fn sampleColumn(job: Job, thread: i32, scores: i32, normaliser: f32, uniformSample: f32, destination: i32) {
      let chunkSize = (job.columnCount + THREADS - 1) / THREADS;
      var sum = 0.0;
      for (var j = thread * chunkSize; j < min(job.columnCount, (thread + 1) * chunkSize); j++) {
        sum += getProbability(scores, job.mask, normaliser, j);
      }
      chunkSums[thread] = sum;
      workgroupBarrier();
      if (thread != 0) { return; }
      var threshold = uniformSample;
      var column = 0;
      for (; column + chunkSize < job.columnCount && chunkSums[column / chunkSize] <= threshold; column += chunkSize) {
        threshold -= chunkSums[column / chunkSize];
      }
      for (; column < job.columnCount - 1; column++) {
        threshold -= getProbability(scores, job.mask, normaliser, column);
        if (threshold < 0) { break; }
      }
      work[destination] = f32(column);
      work[destination + 1] = getProbability(scores, job.mask, normaliser, column);
    }

    fn runJob(job: Job, row: i32, thread: i32) {
      let scores = job.scores + row * job.scoresStride;
      let y = job.y + row * job.yStride;
      let normaliser = logSumExp(thread, scores, job.columnCount, job.mask);
      // Each iteration selects the best column that ranks below the previous one. Ties prefer the lower index.
      var lastScore = -MIN_SCORE;
      var lastColumn = -1;
      for (var rank = 0; rank < job.topK; rank++) {
        var maxScore = MIN_SCORE;
        var column = job.columnCount;
        for (var j = thread; j < job.columnCount; j += THREADS) {
          let score = work[scores + j];
          let isLowerRanked = score < lastScore || (score == lastScore && j > lastColumn);
          if (isLowerRanked && score > maxScore && isUnmasked(job.mask, j)) { maxScore = score; column = j; }
        }
        lastScore = reduceMax(thread, maxScore);
        lastColumn = -i32(reduceMax(thread, -f32(select(job.columnCount, column, maxScore == lastScore))));
        if (thread == 0) {
          work[y + rank] = f32(lastColumn);
          work[y + job.topK + rank] = exp(lastScore - normaliser);
        }
      }
      for (var i = thread; i < job.queryCount; i += THREADS) {
        work[y + 2 * job.topK + i] =
          getProbability(scores, job.mask, normaliser, lists[job.queriedIndices + row * job.queryCount + i]);
      }
      if (job.isSampling != 0) {
        sampleColumn(job, thread, scores, normaliser, bitcast<f32>(lists[job.uniformSamples + row]),
          y + 2 * job.topK + job.queryCount);
      }
    }`,
};
