import {
  degree,
  hasTriple,
  pickTriples,
  positions,
  type KnowledgeBase,
  type Triples,
} from "../../data/knowledgeBase.ts";
import { cheapestNodes } from "../../data/knowledgeBaseNames.ts";
import { streamKey } from "../../random.ts";
import { drawWithoutRepeats } from "../centre/draws.ts";
import { TRANSE_WIDTH, type Vectors } from "./fit.ts";

const HELD_OUT = 500;
const MOST_HELD_OUT_SHARE = 0.1;
const TOP = 10;
/** How many of a distance's terms are summed between two looks at the bound. */
const STRIDE = 20;

/** The shares of held-out triples whose subject, or object, ranks in the first ten when it is hidden. */
export interface Hits {
  subjects: number;
  objects: number;
  mean: number;
}

/** Sets aside 500 triples, or a tenth of a small graph. Their entities and relations all stay in training. */
export function holdOut(graph: KnowledgeBase, seed: number): { training: Triples; heldOut: Triples } {
  const { subjects, relations, objects } = graph.triples;
  const wanted = Math.min(HELD_OUT, Math.floor(MOST_HELD_OUT_SHARE * subjects.length));
  const nodeUses = positions(graph.entities.length).map(
    (node) => degree(graph.outgoing, node) + degree(graph.incoming, node),
  );
  const relationUses = new Int32Array(graph.relations.length);
  for (const relation of relations) relationUses[relation]++;

  const held = new Set<number>();
  for (const triple of drawWithoutRepeats(subjects.length, streamKey(seed, "held out"))) {
    if (held.size === wanted) break;
    const [subject, relation, object] = [subjects[triple], relations[triple], objects[triple]];
    if (subject === object || Math.min(nodeUses[subject], relationUses[relation], nodeUses[object]) < 2) continue;
    nodeUses[subject]--;
    relationUses[relation]--;
    nodeUses[object]--;
    held.add(triple);
  }
  return {
    training: pickTriples(
      graph.triples,
      positions(subjects.length).filter((triple) => !held.has(triple)),
    ),
    heldOut: pickTriples(graph.triples, Int32Array.from(held)),
  };
}

/** The squared distance from `point` to a node's vector, or some value above `bound` once it is past that. */
function squaredDistance(point: Float32Array, table: Float32Array, node: number, bound = Infinity): number {
  const at = node * TRANSE_WIDTH;
  let sum = 0;
  for (let from = 0; from < TRANSE_WIDTH && sum <= bound; from += STRIDE) {
    for (let i = from; i < from + STRIDE; i++) {
      const gap = point[i] - table[at + i];
      sum += gap * gap;
    }
  }
  return sum;
}

const rowOf = (table: Float32Array, row: number) => table.subarray(row * TRANSE_WIDTH, (row + 1) * TRANSE_WIDTH);

/** Whether fewer than ten wrong entities lie as near to `point` as the right one. */
function ranksInTop(point: Float32Array, table: Float32Array, right: number, isTrue: (node: number) => boolean) {
  const bound = squaredDistance(point, table, right);
  let nearer = 0;
  for (let node = 0; node < table.length / TRANSE_WIDTH && nearer < TOP; node++) {
    if (squaredDistance(point, table, node, bound) <= bound && !isTrue(node)) nearer++;
  }
  return nearer < TOP;
}

/** Filtered Hits@10: entities that would make another triple of the graph are not ranked. Yields the share done. */
export function* filteredHits(graph: KnowledgeBase, vectors: Vectors, heldOut: Triples): Generator<number, Hits> {
  const { entityVectors: E, relationVectors: R } = vectors;
  const count = heldOut.subjects.length;
  let [subjects, objects] = [0, 0];
  for (let i = 0; i < count; i++) {
    const [subject, relation, object] = [heldOut.subjects[i], heldOut.relations[i], heldOut.objects[i]];
    const step = rowOf(R, relation);
    const forward = rowOf(E, subject).map((value, j) => value + step[j]);
    const backward = rowOf(E, object).map((value, j) => value - step[j]);
    if (ranksInTop(forward, E, object, (node) => hasTriple(graph, subject, relation, node))) objects++;
    if (ranksInTop(backward, E, subject, (node) => hasTriple(graph, node, relation, object))) subjects++;
    yield (i + 1) / count;
  }
  return { subjects: subjects / count, objects: objects / count, mean: (subjects + objects) / (2 * count) };
}

/** The other entities whose vectors are nearest, with their cosines. */
export function nearestEntities({ entityVectors }: Vectors, node: number, count: number) {
  const point = rowOf(entityVectors, node);
  const distanceTo = (other: number) => (other === node ? Infinity : squaredDistance(point, entityVectors, other));
  return cheapestNodes(entityVectors.length / TRANSE_WIDTH, count, distanceTo).map((other) => ({
    node: other,
    // Both vectors have length 1.
    cosine: 1 - distanceTo(other) / 2,
  }));
}
