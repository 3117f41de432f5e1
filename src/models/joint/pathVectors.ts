import { type Row, UNKNOWN_LABEL } from "../../data/row.ts";
import type { Source } from "../system.ts";
import { nodeKey, type TransE, TRANSE_WIDTH } from "../transe/transe.ts";

/** Rows of the TransE tables; -1 for what they do not hold. */
export interface JointSource extends Source {
  entities: number[];
  relations: number[];
}

/** Most test subjects are unseen, so training hides entities too. */
const HIDDEN_ENTITY = 0.3;
/** Brings a unit vector's entries to about the size of a word vector's, which is what W_x is initialised for. */
const GAIN = 8;

export class PathVectors {
  private readonly transe: TransE;
  private readonly entityRows: Map<string, number>;
  private readonly relationRows: Map<string, number>;

  constructor(transe: TransE) {
    this.transe = transe;
    this.entityRows = new Map(transe.entities.map((key, row) => [key, row]));
    this.relationRows = new Map(transe.relations.map((relation, row) => [relation, row]));
  }

  read(row: Row): JointSource {
    return {
      row,
      entities: row.entities.map((e) => (e.label === UNKNOWN_LABEL ? -1 : (this.entityRows.get(nodeKey(e)) ?? -1))),
      relations: row.relations.map((relation) => this.relationRows.get(relation) ?? -1),
    };
  }

  /** X: E[e_1], R[r_1], E[e_2], ... for each source in turn, [positions, 200]. */
  stack(sources: JointSource[], positions: number, random?: () => number): Float32Array {
    const x = new Float32Array(positions * TRANSE_WIDTH);
    const vectorIn = (table: Float32Array, row: number) => table.subarray(row * TRANSE_WIDTH, (row + 1) * TRANSE_WIDTH);
    let first = 0;
    for (const { entities, relations } of sources) {
      const at = (position: number) => vectorIn(x, first + position);
      const known = entities.map((row) => row >= 0 && !(random && random() < HIDDEN_ENTITY));
      entities.forEach((row, i) => known[i] && at(2 * i).set(vectorIn(this.transe.entityVectors, row)));
      relations.forEach((row, j) => row >= 0 && at(2 * j + 1).set(vectorIn(this.transe.relationVectors, row)));
      // An unseen entity is estimated from its neighbour: o = s + r going forward, then s = o - r going back.
      for (const way of [1, -1]) {
        for (let i = way > 0 ? 1 : entities.length - 2; i >= 0 && i < entities.length; i += way) {
          if (known[i] || !known[i - way]) continue;
          estimate(at(2 * i), at(2 * (i - way)), at(2 * i - way), way);
          known[i] = true;
        }
      }
      first += entities.length + relations.length;
    }
    for (let i = 0; i < x.length; i++) x[i] *= GAIN;
    return x;
  }
}

function estimate(entity: Float32Array, neighbour: Float32Array, relation: Float32Array, way: number): void {
  let squares = 0;
  for (let k = 0; k < TRANSE_WIDTH; k++) squares += (entity[k] = neighbour[k] + way * relation[k]) ** 2;
  const length = Math.sqrt(squares) || 1;
  for (let k = 0; k < TRANSE_WIDTH; k++) entity[k] /= length;
}
