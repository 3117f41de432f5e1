import type { Search } from "../../src/grammar/parser/beam.ts";
import { bestClass, tableLength, type Teacher } from "../../src/grammar/parser/features.ts";
import type { Candidate } from "../../src/grammar/parser/tagger.ts";
import { LEFT, RIGHT, SHIFT, START, type Skeleton, type State } from "../../src/grammar/parser/transitions.ts";

/** The right answer must win by this much, or the weights are updated all the same. */
const CLASS_MARGIN = 30;
const PATH_MARGIN = 60;

/** AdaGrad: a weight's step is RATE / sqrt(DAMPING + the sum of its squared gradients). */
const RATE = 3;
const DAMPING = 4;

/** An averaged perceptron (Collins 2002) over a hashed table. */
export class Perceptron {
  readonly weights: Float32Array;
  /** Each change times the moment it was made, from which the average over all moments follows. */
  private readonly timedChanges: Float64Array;
  private readonly squares: Float32Array;
  private readonly gradient: Int16Array;
  private readonly touched: number[] = [];
  private moment = 1;

  constructor(bits: number) {
    this.weights = new Float32Array(tableLength(bits));
    this.squares = new Float32Array(tableLength(bits));
    this.gradient = new Int16Array(tableLength(bits));
    this.timedChanges = new Float64Array(tableLength(bits));
  }

  averaged(): Float32Array {
    return this.weights.map((weight, i) => weight - this.timedChanges[i] / this.moment);
  }

  /** Learns one class for each word. Later words see the guess, as they will in use. */
  teacher(gold: number[], classes: number): Teacher {
    return (token, slots, scores, best) => {
      const rival = bestClass(scores, classes, gold[token]);
      if (scores[gold[token]] - scores[rival] < CLASS_MARGIN) {
        this.change(slots, gold[token], 1);
        this.change(slots, rival, -1);
      }
      this.update();
      return best;
    };
  }

  /** Learns a tree, at the step where the beam most prefers a wrong path (max-violation; Huang et al. 2012). */
  learnTree(search: Search, goldMoves: number[]): void {
    let beam = [START];
    let gold = START;
    let worst: { gold: State; rival: State; lead: number } | undefined;
    for (const move of goldMoves) {
      beam = search.advance(beam);
      gold = beam.find((state) => state.previous === gold && state.move === move) ?? search.follow(gold, move);
      const rival = beam.find((state) => state !== gold);
      if (!rival) continue;
      const lead = rival.score - gold.score;
      if (lead >= (worst?.lead ?? -PATH_MARGIN)) worst = { gold, rival, lead };
    }
    if (worst) {
      for (let { gold, rival } = worst; gold !== rival; gold = gold.previous, rival = rival.previous) {
        search.follow(gold.previous, gold.move, (slots, offset) => this.change(slots, offset, 1));
        search.follow(rival.previous, rival.move, (slots, offset) => this.change(slots, offset, -1));
      }
    }
    this.update();
  }

  private change(slots: Int32Array, offset: number, amount: number): void {
    for (const slot of slots) {
      if (this.gradient[slot + offset] === 0) this.touched.push(slot + offset);
      this.gradient[slot + offset] += amount;
    }
  }

  private update(): void {
    for (const at of this.touched) {
      const gradient = this.gradient[at];
      this.gradient[at] = 0;
      this.squares[at] += gradient * gradient;
      const step = (RATE * gradient) / Math.sqrt(DAMPING + this.squares[at]);
      this.weights[at] += step;
      this.timedChanges[at] += step * this.moment;
    }
    this.touched.length = 0;
    this.moment++;
  }
}

/** The moves that build a projective tree, with each gold tag if it is on offer and otherwise the best one. */
export function goldMoves({ tags, heads }: Skeleton, candidates: Candidate[][]): number[] {
  const moves: number[] = [];
  const stack: number[] = [];
  for (let next = 0; next < heads.length; next++) {
    moves.push(
      SHIFT +
        Math.max(
          0,
          candidates[next].findIndex(({ tag }) => tag === tags[next]),
        ),
    );
    stack.push(next);
    while (stack.length > 1) {
      const [below, top] = stack.slice(-2);
      if (heads[below] === top) moves.push(LEFT);
      else if (heads[top] === below && !heads.includes(top, next + 1)) moves.push(RIGHT);
      else break;
      stack.splice(moves.at(-1) === LEFT ? -2 : -1, 1);
    }
  }
  return moves;
}

/** The mean of several tables times `scale`, in 8 bits. Weights under `floor` become 0, which compresses well. */
export function quantisedMean(tables: Float32Array[], scale: number, floor: number): Int8Array {
  return new Int8Array(tables[0].length).map((_, i) => {
    const value = (scale * tables.reduce((sum, table) => sum + table[i], 0)) / tables.length;
    return Math.abs(value) < floor ? 0 : Math.max(-127, Math.min(127, Math.round(value)));
  });
}
