import { indexRows, nodeKey } from "../../data/knowledgeBase.ts";
import type { Row } from "../../data/row.ts";
import { fitVectors, initialVectors, type Vectors } from "./fit.ts";

export { nodeKey };
export { TRANSE_EPOCHS, TRANSE_WIDTH } from "./fit.ts";

export interface TransE extends Vectors {
  /** Each entity's `nodeKey`, in the order of the vectors. */
  entities: string[];
  relations: string[];
}

/** Vectors for the hops of `rows`, before any learning. */
export function newTransE(rows: Row[], seed: number): TransE {
  const graph = indexRows(rows);
  const filling = initialVectors(graph, seed);
  for (;;) {
    const { done, value } = filling.next();
    if (done) return { entities: graph.entities.map(nodeKey), relations: graph.relations, ...value };
  }
}

/** Trains the vectors of `newTransE(rows)` in place, from the given epoch on. */
export const trainTransE = (transe: TransE, rows: Row[], seed: number, epoch: number) =>
  fitVectors(transe, indexRows(rows).triples, { seed }, { epoch, loss: 0 });
