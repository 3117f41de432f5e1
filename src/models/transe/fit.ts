import { positions, type KnowledgeBase, type Triples } from "../../data/knowledgeBase.ts";
import { InputError } from "../../errors.ts";
import { hash, streamKey } from "../../random.ts";

export const TRANSE_WIDTH = 200;
export const TRANSE_EPOCHS = 50;
const MARGIN = 1;
const LEARNING_RATE = 0.01;
/** Their vectors take 1.6 GB, and a browser gives one array little more. */
const MOST_ENTITIES = 2_000_000;
/** Triples or vectors between two yields: some tens of milliseconds. */
const SLICE = 8192;

/** Rows of `TRANSE_WIDTH`. Entity rows have length 1. */
export interface Vectors {
  entityVectors: Float32Array;
  relationVectors: Float32Array;
}

export interface TransEOptions {
  seed: number;
  epochs?: number;
}

export interface TransEProgress {
  /** Epochs done. A fraction, within an epoch. */
  epoch: number;
  epochs: number;
  /** The mean over the current epoch. */
  loss: number;
}

function rescale(table: Float32Array, at: number, squaredLength: number): void {
  const scale = 1 / Math.sqrt(squaredLength);
  for (let i = at; i < at + TRANSE_WIDTH; i++) table[i] *= scale;
}

/** Uniform values, scaled to length 1. */
function fillRows(table: Float32Array, from: number, to: number, key: number): void {
  for (let at = from * TRANSE_WIDTH; at < to * TRANSE_WIDTH; at += TRANSE_WIDTH) {
    let squaredLength = 0;
    for (let i = at; i < at + TRANSE_WIDTH; i++) squaredLength += (table[i] = hash(key, i) / 2 ** 31 - 1) ** 2;
    rescale(table, at, squaredLength);
  }
}

/**
 * One SGD step on max(0, margin + D(true) - D(corrupted)), which it returns. The two triples share the relation and
 * the `kept` entity, and have `right` or `wrong` at the other end. `sign` is 1 if the subject is kept and -1 if the
 * object is, so both distances are |kept + sign * relation - other|. Arguments are offsets into the tables.
 */
export function update(vectors: Vectors, kept: number, relation: number, sign: number, right: number, wrong: number) {
  const { entityVectors: E, relationVectors: R } = vectors;
  let rightSquared = 0;
  let wrongSquared = 0;
  for (let i = 0; i < TRANSE_WIDTH; i++) {
    const target = E[kept + i] + sign * R[relation + i];
    const toRight = target - E[right + i];
    const toWrong = target - E[wrong + i];
    rightSquared += toRight * toRight;
    wrongSquared += toWrong * toWrong;
  }
  const rightDistance = Math.sqrt(rightSquared);
  const wrongDistance = Math.sqrt(wrongSquared);
  const loss = MARGIN + rightDistance - wrongDistance;
  if (loss <= 0) return 0;

  const pull = LEARNING_RATE / Math.max(rightDistance, 1e-9);
  const push = LEARNING_RATE / Math.max(wrongDistance, 1e-9);
  let keptSquared = (rightSquared = wrongSquared = 0);
  for (let i = 0; i < TRANSE_WIDTH; i++) {
    const target = E[kept + i] + sign * R[relation + i];
    const pulled = pull * (target - E[right + i]);
    const pushed = push * (target - E[wrong + i]);
    R[relation + i] -= sign * (pulled - pushed);
    E[kept + i] -= pulled - pushed;
    E[right + i] += pulled;
    E[wrong + i] -= pushed;
    keptSquared += E[kept + i] * E[kept + i];
    rightSquared += E[right + i] * E[right + i];
    wrongSquared += E[wrong + i] * E[wrong + i];
  }
  rescale(E, kept, keptSquared);
  if (right !== kept) rescale(E, right, rightSquared);
  if (wrong !== kept && wrong !== right) rescale(E, wrong, wrongSquared);
  return loss;
}

/** Places `from` to `to` of an epoch's order, drawn from what is left of the order before. */
function shuffleSlice(order: Int32Array, from: number, to: number, key: number): void {
  for (let i = from; i < to; i++) {
    const drawn = i + (hash(key, 3 * i) % (order.length - i));
    const triple = order[drawn];
    order[drawn] = order[i];
    order[i] = triple;
  }
}

/** Trains on places `from` to `to` of an epoch. Returns the summed loss. */
function trainSlice(vectors: Vectors, triples: Triples, order: Int32Array, from: number, to: number, key: number) {
  const entityCount = vectors.entityVectors.length / TRANSE_WIDTH;
  let loss = 0;
  for (let i = from; i < to; i++) {
    const triple = order[i];
    const subject = triples.subjects[triple] * TRANSE_WIDTH;
    const relation = triples.relations[triple] * TRANSE_WIDTH;
    const object = triples.objects[triple] * TRANSE_WIDTH;
    const wrong = (hash(key, 3 * i + 1) % entityCount) * TRANSE_WIDTH;
    const keepsSubject = (hash(key, 3 * i + 2) & 1) === 0;
    loss += keepsSubject
      ? update(vectors, subject, relation, 1, object, wrong)
      : update(vectors, object, relation, -1, subject, wrong);
  }
  return loss;
}

/** Random vectors for a graph. Yields many times a second. */
export function* initialVectors({ entities, relations }: KnowledgeBase, seed: number): Generator<void, Vectors> {
  if (entities.length > MOST_ENTITIES) {
    throw new InputError(`TransE takes at most ${MOST_ENTITIES / 1e6} million entities. Use a part of the graph.`);
  }
  const vectors = {
    entityVectors: new Float32Array(entities.length * TRANSE_WIDTH),
    relationVectors: new Float32Array(relations.length * TRANSE_WIDTH),
  };
  fillRows(vectors.relationVectors, 0, relations.length, streamKey(seed, "transe relations"));
  for (let from = 0; from < entities.length; from += SLICE) {
    fillRows(vectors.entityVectors, from, Math.min(from + SLICE, entities.length), streamKey(seed, "transe entities"));
    yield;
  }
  return vectors;
}

/**
 * TransE (Bordes et al. 2013), in place. Yields many times a second. Vectors that were saved at a yield go on as if
 * they had never stopped, given that yield's progress as `reached`.
 */
export function* fitVectors(
  vectors: Vectors,
  triples: Triples,
  { seed, epochs = TRANSE_EPOCHS }: TransEOptions,
  reached = { epoch: 0, loss: 0 },
): Generator<TransEProgress, void> {
  const order = positions(triples.subjects.length);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const key = streamKey(seed, epoch, "transe");
    let loss = 0;
    for (let from = 0; from < order.length; from += SLICE) {
      const to = Math.min(from + SLICE, order.length);
      const done = epoch + to / order.length;
      shuffleSlice(order, from, to, key);
      if (done <= reached.epoch) {
        loss = reached.loss * to;
        continue;
      }
      loss += trainSlice(vectors, triples, order, from, to, key);
      yield { epoch: done, epochs, loss: loss / to };
    }
  }
}
