import { sequenceShader, SLOT_SUMS } from "./recurrence.ts";

// A row of `y` is [u; s; cell; gate; entity scores; relation scores]. Attention has 8 entity and 8 relation slots.
const ATTENTION = /* wgsl */ `
  ${SLOT_SUMS}

  // kind is 0 for entities and 1 for relations.
  fn getSlotCount(job: Job, sequence: i32, kind: i32) -> i32 { return lists[job.paths + 3 * sequence + 2] + 1 - kind; }

  fn isValidSlot(job: Job, sequence: i32, slot: i32) -> bool {
    return slot % ATTENTION_SLOTS < getSlotCount(job, sequence, slot / ATTENTION_SLOTS);
  }

  // Returns the address of the row of slot in the memory matrix entities or relations.
  fn getSlotAddress(job: Job, sequence: i32, slot: i32, entities: i32, relations: i32) -> i32 {
    let kind = slot / ATTENTION_SLOTS;
    let row = lists[job.paths + 3 * sequence + kind] + slot % ATTENTION_SLOTS;
    return select(entities, relations, kind == 1) + row * job.hiddenSize;
  }`;

export const decoder = sequenceShader(/* wgsl */ `
  ${ATTENTION}

  fn computeAttention(job: Job, sequence: i32, thread: i32, y: i32, attentionCache: i32) {
    let d = job.hiddenSize;
    var score = 0.0;
    if (isValidSlot(job, sequence, thread / LANES)) {
      score =
        laneDot(thread, y + d, getSlotAddress(job, sequence, thread / LANES, job.entityKeys, job.relationKeys), d);
    }
    sumLanes(thread, score);
    if (thread < SLOTS && isValidSlot(job, sequence, thread)) {
      let first = thread - thread % ATTENTION_SLOTS;
      slotWeights[thread] = slotSoftmax(thread, first, first + getSlotCount(job, sequence, thread / ATTENTION_SLOTS));
      work[y + 4 * d + thread] = slotValues[thread];
      work[attentionCache + d + thread] = slotWeights[thread];
    }
    workgroupBarrier();
  }

  // Returns column j of the context vector and of the gate input, for one kind.
  fn sumWeightedRows(job: Job, sequence: i32, kind: i32, j: i32) -> vec2f {
    var sum = vec2f();
    for (var i = 0; i < getSlotCount(job, sequence, kind); i++) {
      let slot = kind * ATTENTION_SLOTS + i;
      sum += slotWeights[slot] * vec2f(
        work[getSlotAddress(job, sequence, slot, job.entityValues, job.relationValues) + j],
        work[getSlotAddress(job, sequence, slot, job.entityGates, job.relationGates) + j]);
    }
    return sum;
  }

  fn runJob(job: Job, sequence: i32, thread: i32) {
    let d = job.hiddenSize;
    let start = lists[job.starts + sequence];
    for (var row = start; row < lists[job.starts + sequence + 1]; row++) {
      let y = job.y + row * job.yStride;
      let gates = job.gates + row * job.gatesStride;
      let recurrentInput = job.recurrentInput + row * job.recurrentInputStride;
      let mixInput = job.mixInput + row * job.mixInputStride;
      let attentionCache = job.attentionCache + row * job.attentionCacheStride;
      let previousRow = select(y - job.yStride, job.state + sequence * job.stateStride, row == start);
      let isInitialState = row == start && job.isInitialState != 0;
      for (var j = thread; j < d; j += THREADS) {
        if (isInitialState) {
          work[recurrentInput + j] = 0;
          work[recurrentInput + d + j] = clampedTanh(work[previousRow + j]);
        } else {
          work[recurrentInput + j] = work[previousRow + j];
          work[recurrentInput + d + j] = work[previousRow + d + j];
        }
      }
      addProduct(thread, recurrentInput, job.recurrent, 2 * d, 4 * d, gates);
      for (var j = thread; j < d; j += THREADS) {
        let state = cellForward(gates + j, d, select(work[previousRow + 2 * d + j], 0.0, isInitialState));
        work[y + j] = values[(job.mixBias + j) / 4][j % 4];
        work[y + d + j] = state.y;
        work[y + 2 * d + j] = state.x;
        work[mixInput + j] = state.y;
      }
      synchroniseThreads();
      computeAttention(job, sequence, thread, y, attentionCache);
      for (var j = thread; j < d; j += THREADS) {
        let entities = sumWeightedRows(job, sequence, 0, j);
        let relations = sumWeightedRows(job, sequence, 1, j);
        let gate = sigmoid(entities.y + relations.y);
        work[y + 3 * d + j] = gate;
        work[attentionCache + j] = entities.x - relations.x;
        work[mixInput + d + j] = relations.x + gate * (entities.x - relations.x);
      }
      addProduct(thread, mixInput, job.mix, 2 * d, d, y);
      for (var j = thread; j < d; j += THREADS) {
        work[y + j] = clampedTanh(work[y + j]) * getDropoutMask(job, row * d + j);
      }
    }
  }`);

// A row of `carry` holds gradients: [u; s; cell] from step t + 1, [s; c] from the mixing layer (overwritten by those of
// c^e and c^r), and the gate.
export const decoderGradient = sequenceShader(/* wgsl */ `
  ${ATTENTION}

  // Writes the gradient of each slot's score to slotValues.
  fn computeScoreGradients(job: Job, sequence: i32, thread: i32, carry: i32, attentionCache: i32, dy: i32) {
    let d = job.hiddenSize;
    let slot = thread / LANES;
    var dWeight = 0.0;
    if (isValidSlot(job, sequence, slot)) {
      let dContext = carry + (3 + slot / ATTENTION_SLOTS) * d;
      dWeight = laneDot(thread, dContext, getSlotAddress(job, sequence, slot, job.entityValues, job.relationValues), d)
        + laneDot(thread, carry + 5 * d, getSlotAddress(job, sequence, slot, job.entityGates, job.relationGates), d);
    }
    if (thread < SLOTS) {
      slotWeights[thread] = select(0.0, work[attentionCache + d + thread], isValidSlot(job, sequence, thread));
    }
    sumLanes(thread, dWeight);
    var dScore = 0.0;
    if (thread < SLOTS) {
      let first = thread - thread % ATTENTION_SLOTS;
      var meanGradient = 0.0;
      for (var i = first; i < first + ATTENTION_SLOTS; i++) { meanGradient += slotWeights[i] * slotValues[i]; }
      dScore = slotWeights[thread] * (slotValues[thread] - meanGradient) + work[dy + 4 * d + thread];
    }
    workgroupBarrier();
    if (thread < SLOTS) { slotValues[thread] = dScore; }
    workgroupBarrier();
  }

  // Accumulates column j of the memory gradients. Returns the contribution of attention to the gradient of s.
  fn attentionBackward(job: Job, sequence: i32, j: i32, carry: i32, s: f32) -> f32 {
    let d = job.hiddenSize;
    var ds = 0.0;
    for (var slot = 0; slot < SLOTS; slot++) {
      if (!isValidSlot(job, sequence, slot)) { continue; }
      let dContext = work[carry + (3 + slot / ATTENTION_SLOTS) * d + j];
      let dGate = work[carry + 5 * d + j];
      work[getSlotAddress(job, sequence, slot, job.dEntityValues, job.dRelationValues) + j] +=
        slotWeights[slot] * dContext;
      work[getSlotAddress(job, sequence, slot, job.dEntityGates, job.dRelationGates) + j] += slotWeights[slot] * dGate;
      work[getSlotAddress(job, sequence, slot, job.dEntityKeys, job.dRelationKeys) + j] += slotValues[slot] * s;
      ds += slotValues[slot] * work[getSlotAddress(job, sequence, slot, job.entityKeys, job.relationKeys) + j];
    }
    return ds;
  }

  fn runJob(job: Job, sequence: i32, thread: i32) {
    let d = job.hiddenSize;
    let start = lists[job.starts + sequence];
    let carry = job.carry + sequence * job.carryStride;
    for (var row = lists[job.starts + sequence + 1] - 1; row >= start; row--) {
      let y = job.y + row * job.yStride;
      let dy = job.dy + row * job.dyStride;
      let gates = job.gates + row * job.gatesStride;
      let dMix = job.dMix + row * job.dMixStride;
      let attentionCache = job.attentionCache + row * job.attentionCacheStride;
      for (var j = thread; j < d; j += THREADS) {
        let u = work[y + j] / job.dropoutScale;
        work[dMix + j] = (work[dy + j] + work[carry + j]) * getDropoutMask(job, row * d + j) * (1 - u * u);
      }
      multiplyTransposed(thread, dMix, job.mix, 2 * d, d, carry + 3 * d);
      for (var j = thread; j < d; j += THREADS) {
        let gate = work[y + 3 * d + j];
        let dContext = work[carry + 4 * d + j];
        work[carry + d + j] += work[carry + 3 * d + j] + work[dy + d + j];
        work[carry + 3 * d + j] = dContext * gate;
        work[carry + 4 * d + j] = dContext * (1 - gate);
        work[carry + 5 * d + j] = dContext * work[attentionCache + j] * gate * (1 - gate);
      }
      synchroniseThreads();
      computeScoreGradients(job, sequence, thread, carry, attentionCache, dy);
      for (var j = thread; j < d; j += THREADS) {
        let ds = work[carry + d + j] + attentionBackward(job, sequence, j, carry, work[y + d + j]);
        var previousCell = 0.0;
        if (row > start) { previousCell = work[y - job.yStride + 2 * d + j]; }
        cellBackward(gates + j, d, previousCell, work[y + 2 * d + j], ds, carry + 2 * d + j);
      }
      multiplyTransposed(thread, gates, job.recurrent, 2 * d, 4 * d, carry);
    }
    for (var j = thread; j < d; j += THREADS) {
      let first = work[job.recurrentInput + start * job.recurrentInputStride + d + j];
      work[job.dState + sequence * job.dStateStride + j] += work[carry + d + j] * (1 - first * first);
    }
  }`);
