import { sequenceShader } from "./recurrence.ts";

const ORDER = /* wgsl */ `
    let hiddenSize = job.hiddenSize;
    let start = lists[job.starts + sequence];
    let stepCount = lists[job.starts + sequence + 1] - start;
    let rowStep = select(1, -1, job.isReversed != 0);
    let first = select(start, start + stepCount - 1, job.isReversed != 0);`;

export const lstm = sequenceShader(/* wgsl */ `
  fn runJob(job: Job, sequence: i32, thread: i32) {
    ${ORDER}
    for (var t = 0; t < stepCount; t++) {
      let row = first + rowStep * t;
      let gates = job.gates + row * job.gatesStride;
      if (t > 0) {
        let previousHidden = job.previousHidden + row * job.previousHiddenStride;
        addProduct(thread, previousHidden, job.recurrent, hiddenSize, 4 * hiddenSize, gates);
      }
      for (var j = thread; j < hiddenSize; j += THREADS) {
        var previousCell = 0.0;
        if (t > 0) { previousCell = work[job.cells + (row - rowStep) * job.cellsStride + j]; }
        let state = cellForward(gates + j, hiddenSize, previousCell);
        work[job.cells + row * job.cellsStride + j] = state.x;
        work[job.y + row * job.yStride + j] =
          state.y * getDropoutMask(job, row * job.dropoutStride + job.dropoutOffset + j);
        if (t + 1 < stepCount) { work[job.previousHidden + (row + rowStep) * job.previousHiddenStride + j] = state.y; }
      }
    }
  }`);

export const lstmGradient = sequenceShader(/* wgsl */ `
  fn runJob(job: Job, sequence: i32, thread: i32) {
    ${ORDER}
    let carry = job.carry + sequence * job.carryStride;
    for (var t = stepCount - 1; t >= 0; t--) {
      let row = first + rowStep * t;
      let gates = job.gates + row * job.gatesStride;
      for (var j = thread; j < hiddenSize; j += THREADS) {
        var previousCell = 0.0;
        if (t > 0) { previousCell = work[job.cells + (row - rowStep) * job.cellsStride + j]; }
        let dOutput =
          work[job.dy + row * job.dyStride + j] * getDropoutMask(job, row * job.dropoutStride + job.dropoutOffset + j);
        let cell = work[job.cells + row * job.cellsStride + j];
        cellBackward(gates + j, hiddenSize, previousCell, cell, work[carry + j] + dOutput, carry + hiddenSize + j);
      }
      if (t > 0) { multiplyTransposed(thread, gates, job.recurrent, hiddenSize, 4 * hiddenSize, carry); }
    }
  }`);
