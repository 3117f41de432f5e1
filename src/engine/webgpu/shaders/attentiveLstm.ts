import { SLOT_SUMS, sequenceShader } from "./recurrence.ts";

// A row of `y` is [s; c; cell; scores]. A row of `carry` holds four gradients: s and c from the gates, s from the
// query, and the cell.
const SEQUENCE = /* wgsl */ `
    let h = job.hiddenSize;
    let start = lists[job.starts + sequence];
    let end = lists[job.starts + sequence + 1];
    let first = lists[job.spans + 2 * sequence] * h;
    let count = lists[job.spans + 2 * sequence + 1];
    let slot = thread / LANES;`;

const SCORER = /* wgsl */ `
  fn getScorerWeight(job: Job, j: i32) -> f32 { return values[(job.scorer + j) / 4][j % 4]; }`;

export const attentiveLstm = sequenceShader(/* wgsl */ `
  ${SLOT_SUMS}
  ${SCORER}

  fn runJob(job: Job, sequence: i32, thread: i32) {
    ${SEQUENCE}
    for (var row = start; row < end; row++) {
      let y = job.y + row * job.yStride;
      let gates = job.gates + row * job.gatesStride;
      let recurrentInput = job.recurrentInput + row * job.recurrentInputStride;
      let query = job.attentionCache + row * job.attentionCacheStride;
      let previousRow = select(y - job.yStride, job.state + sequence * job.stateStride, row == start);
      let isInitialState = row == start && job.isInitialState != 0;
      for (var j = thread; j < h; j += THREADS) {
        work[recurrentInput + j] = select(work[previousRow + j], clampedTanh(work[previousRow + j]), isInitialState);
      }
      addProduct(thread, recurrentInput, job.query, h, h, query);
      var score = 0.0;
      for (var j = thread % LANES; j < h && slot < count; j += LANES) {
        score += getScorerWeight(job, j) * clampedTanh(work[query + j] + work[job.memoryKeys + first + slot * h + j]);
      }
      sumLanes(thread, score);
      if (thread < count) {
        slotWeights[thread] = slotSoftmax(thread, 0, count);
        work[y + 3 * h + thread] = slotValues[thread];
        work[query + h + thread] = slotWeights[thread];
      }
      workgroupBarrier();
      for (var j = thread; j < h; j += THREADS) {
        var context = 0.0;
        for (var i = 0; i < count; i++) { context += slotWeights[i] * work[job.memoryValues + first + i * h + j]; }
        work[y + h + j] = context;
        work[recurrentInput + h + j] = context;
      }
      addProduct(thread, recurrentInput, job.recurrent, 2 * h, 4 * h, gates);
      for (var j = thread; j < h; j += THREADS) {
        let state = cellForward(gates + j, h, select(work[previousRow + 2 * h + j], 0.0, isInitialState));
        work[y + j] = state.y;
        work[y + 2 * h + j] = state.x;
      }
    }
  }`);

export const attentiveLstmGradient = sequenceShader(/* wgsl */ `
  ${SLOT_SUMS}
  ${SCORER}

  fn runJob(job: Job, sequence: i32, thread: i32) {
    ${SEQUENCE}
    let carry = job.carry + sequence * job.carryStride;
    for (var row = end - 1; row >= start; row--) {
      let y = job.y + row * job.yStride;
      let dy = job.dy + row * job.dyStride;
      let gates = job.gates + row * job.gatesStride;
      let query = job.attentionCache + row * job.attentionCacheStride;
      let dQuery = job.dQuery + row * job.dQueryStride;
      for (var j = thread; j < h; j += THREADS) {
        var previousCell = 0.0;
        if (row > start) { previousCell = work[y - job.yStride + 2 * h + j]; }
        let ds = work[carry + j] + work[carry + 2 * h + j] + work[dy + j];
        cellBackward(gates + j, h, previousCell, work[y + 2 * h + j], ds, carry + 3 * h + j);
      }
      multiplyTransposed(thread, gates, job.recurrent, 2 * h, 4 * h, carry);
      for (var j = thread; j < h; j += THREADS) { work[carry + h + j] += work[dy + h + j]; }
      synchroniseThreads();
      var dWeight = 0.0;
      if (slot < count) { dWeight = laneDot(thread, carry + h, job.memoryValues + first + slot * h, h); }
      sumLanes(thread, dWeight);
      var meanGradient = 0.0;
      for (var i = 0; i < count; i++) { meanGradient += work[query + h + i] * slotValues[i]; }
      for (var j = thread; j < h; j += THREADS) {
        for (var i = 0; i < count; i++) {
          let offset = first + i * h + j;
          let weight = work[query + h + i];
          let dScore = weight * (slotValues[i] - meanGradient);
          let activation = clampedTanh(work[query + j] + work[job.memoryKeys + offset]);
          let dSum = dScore * getScorerWeight(job, j) * (1 - activation * activation);
          work[job.dValues + offset] += weight * work[carry + h + j];
          work[job.dKeys + offset] += dSum;
          work[dQuery + j] += dSum;
          work[job.dScorer + sequence * job.dScorerStride + j] += dScore * activation;
        }
      }
      multiplyTransposed(thread, dQuery, job.query, h, h, carry + 2 * h);
    }
    for (var j = thread; j < h; j += THREADS) {
      let s = work[job.recurrentInput + start * job.recurrentInputStride + j];
      work[job.dState + sequence * job.dStateStride + j] += (work[carry + j] + work[carry + 2 * h + j]) * (1 - s * s);
    }
  }`);
