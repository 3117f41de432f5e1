import { MAX_WIDTH } from "../../ops.ts";

/**
 * WGSL shared by the recurrent kernels. One workgroup runs all time steps of one sequence, so a recurrence is one
 * dispatch. Vectors are stored in `work`, and `synchroniseThreads` separates the phases of a step.
 */
const RECURRENCE = /* wgsl */ `
  var<workgroup> staged: array<f32, ${4 * MAX_WIDTH}>;
  var<workgroup> partialSums: array<vec4f, THREADS>;

  fn synchroniseThreads() {
    storageBarrier();
    workgroupBarrier();
  }

  fn stageVector(thread: i32, source: i32, count: i32) {
    synchroniseThreads();
    for (var i = thread; i < count; i += THREADS) { staged[i] = work[source + i]; }
    workgroupBarrier();
  }

  // destination [columnCount] += source [rowCount] * weights. Surplus threads partition the rows.
  fn addProduct(thread: i32, source: i32, weights: i32, rowCount: i32, columnCount: i32, destination: i32) {
    stageVector(thread, source, rowCount);
    let vectorCount = columnCount / 4;
    let columnTileCount = min(vectorCount, THREADS);
    let sliceCount = THREADS / columnTileCount;
    for (var first = 0; first < vectorCount; first += columnTileCount) {
      let vector = first + thread % columnTileCount;
      var sum = vec4f();
      if (vector < vectorCount && thread / columnTileCount < sliceCount) {
        for (var row = thread / columnTileCount; row < rowCount; row += sliceCount) {
          sum += staged[row] * values[weights / 4 + row * vectorCount + vector];
        }
      }
      partialSums[thread] = sum;
      workgroupBarrier();
      if (thread < columnTileCount && vector < vectorCount) {
        for (var slice = 1; slice < sliceCount; slice++) { sum += partialSums[thread + slice * columnTileCount]; }
        for (var lane = 0; lane < 4; lane++) { work[destination + 4 * vector + lane] += sum[lane]; }
      }
      synchroniseThreads();
    }
  }

  // destination [rowCount] = source [columnCount] * weights^T. Each 8 adjacent threads read 4 rows.
  fn multiplyTransposed(thread: i32, source: i32, weights: i32, rowCount: i32, columnCount: i32, destination: i32) {
    stageVector(thread, source, columnCount);
    let vectorCount = columnCount / 4;
    for (var first = 0; first < rowCount; first += THREADS / 2) {
      let row = first + 4 * (thread / 8);
      let offsets = weights / 4 + min(row + vec4i(0, 1, 2, 3), vec4i(rowCount - 1)) * vectorCount;
      var sums = vec4f();
      for (var v = thread % 8; v < vectorCount && row < rowCount; v += 8) {
        let x = vec4f(staged[4 * v], staged[4 * v + 1], staged[4 * v + 2], staged[4 * v + 3]);
        sums += x * mat4x4f(values[offsets.x + v], values[offsets.y + v], values[offsets.z + v], values[offsets.w + v]);
      }
      partialSums[thread] = sums;
      workgroupBarrier();
      if (thread < THREADS / 2 && first + thread < rowCount) {
        var sum = vec4f();
        for (var i = 0; i < 8; i++) { sum += partialSums[8 * (thread / 4) + i]; }
        work[destination + first + thread] = sum[thread % 4];
      }
      synchroniseThreads();
    }
  }

  // Both clamp x, because some GPUs return NaN for large arguments.
  fn sigmoid(x: f32) -> f32 { return 1 / (1 + exp(-clamp(x, -30, 30))); }
  fn clampedTanh(x: f32) -> f32 { return tanh(clamp(x, -15, 15)); }

  // Activates the gates [i; f; o; u] of one unit in place. Returns its cell state and hidden state.
  fn cellForward(gate: i32, hiddenSize: i32, previousCell: f32) -> vec2f {
    let input = sigmoid(work[gate]);
    let forget = sigmoid(work[gate + hiddenSize]);
    let output = sigmoid(work[gate + 2 * hiddenSize]);
    let candidate = clampedTanh(work[gate + 3 * hiddenSize]);
    work[gate] = input;
    work[gate + hiddenSize] = forget;
    work[gate + 2 * hiddenSize] = output;
    work[gate + 3 * hiddenSize] = candidate;
    let cell = input * candidate + forget * previousCell;
    return vec2f(cell, output * clampedTanh(cell));
  }

  // Overwrites the gates of one unit with their pre-activation gradients, and propagates the cell gradient to t - 1.
  fn cellBackward(gate: i32, hiddenSize: i32, previousCell: f32, cell: f32, dHidden: f32, dCellAddress: i32) {
    let input = work[gate];
    let forget = work[gate + hiddenSize];
    let output = work[gate + 2 * hiddenSize];
    let candidate = work[gate + 3 * hiddenSize];
    let activation = clampedTanh(cell);
    let dCell = work[dCellAddress] + dHidden * output * (1 - activation * activation);
    work[gate] = dCell * candidate * input * (1 - input);
    work[gate + hiddenSize] = dCell * previousCell * forget * (1 - forget);
    work[gate + 2 * hiddenSize] = dHidden * activation * output * (1 - output);
    work[gate + 3 * hiddenSize] = dCell * input * (1 - candidate * candidate);
    work[dCellAddress] = dCell * forget;
  }`;

/** WGSL for attention over at most 16 slots, with 16 threads (lanes) per slot. */
export const SLOT_SUMS = /* wgsl */ `
  const SLOTS = MEMORY_SLOTS;
  const LANES = THREADS / SLOTS;
  var<workgroup> slotValues: array<f32, SLOTS>;
  var<workgroup> slotWeights: array<f32, SLOTS>;

  fn laneDot(thread: i32, a: i32, b: i32, count: i32) -> f32 {
    var sum = 0.0;
    for (var j = thread % LANES; j < count; j += LANES) { sum += work[a + j] * work[b + j]; }
    return sum;
  }

  // Sums value over the lanes of each slot, into slotValues.
  fn sumLanes(thread: i32, value: f32) {
    staged[thread] = value;
    workgroupBarrier();
    if (thread < SLOTS) {
      var sum = 0.0;
      for (var lane = 0; lane < LANES; lane++) { sum += staged[thread * LANES + lane]; }
      slotValues[thread] = sum;
    }
    workgroupBarrier();
  }

  fn slotSoftmax(slotIndex: i32, first: i32, end: i32) -> f32 {
    var maxScore = slotValues[first];
    for (var slot = first; slot < end; slot++) { maxScore = max(maxScore, slotValues[slot]); }
    var total = 0.0;
    for (var slot = first; slot < end; slot++) { total += exp(slotValues[slot] - maxScore); }
    return exp(slotValues[slotIndex] - maxScore) / total;
  }`;

export const sequenceShader = (code: string) => ({
  threads: 256,
  groups: (job: { sequenceCount: number }) => job.sequenceCount,
  vectors: ["values" as const],
  code: RECURRENCE + code,
});
