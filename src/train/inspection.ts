import type { Row } from "../data/row.ts";
import { ADAM } from "../engine/adam.ts";
import type { Pass } from "../engine/engine.ts";
import { EVENTS_PER_TOKEN } from "../engine/mixturePlan.ts";
import type { Weights } from "../engine/parameters.ts";
import type { TreeMatch } from "../grammar/attribution.ts";
import { Constraints } from "../models/constraints.ts";
import { printedTrace } from "../models/printed.ts";
import { type Beam, search } from "../models/search.ts";
import type { Target } from "../models/system.ts";
import type { TraceStep } from "../models/trace.ts";
import type { WordType } from "../text/goldTypes.ts";
import type { Learner } from "./update.ts";

export interface WordDetail {
  /** The gold word. */
  text: string;
  goldType?: WordType;
  /** -log P of the gold word and of its type in the update itself, so with dropout. */
  loss: number;
  typeLoss: number;
  /** The gold word given the gold words before it, without dropout. `alternatives[0]` is the predicted word. */
  before: TraceStep;
  after: TraceStep;
}

export interface Attempt {
  question: string;
  /** What the reward saw: the subject is the one token "<subj>". */
  tokens: string[];
  reward: number;
  /** Its tree against the gold question's, if that is what the reward compares. */
  match?: TreeMatch;
}

export interface Critique {
  greedy: Attempt;
  sampled: Attempt;
  /** The sampled reward less the greedy one. */
  advantage: number;
}

export interface RowDetail {
  row: Row;
  /** The gold question as a reward sees it. */
  goldTokens: string[];
  words: WordDetail[];
  selfCritical?: Critique;
}

/** One real update, opened up. */
export interface UpdateDetail {
  rows: RowDetail[];
  /** The gradient's norm in each part, before clipping. A part is the first piece of its parameters' names. */
  gradientNorms: Record<string, number>;
  gradientNorm: number;
  /** What the gradient was multiplied by: 1 unless it was clipped. */
  clipScale: number;
  learningRate: number;
}

function normsOf(gradients: Weights): Pick<UpdateDetail, "gradientNorms" | "gradientNorm" | "clipScale"> {
  const squares = new Map<string, number>();
  for (const [name, values] of Object.entries(gradients)) {
    const [part] = name.split(".");
    let sum = squares.get(part) ?? 0;
    for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
    squares.set(part, sum);
  }
  const gradientNorm = Math.sqrt([...squares.values()].reduce((a, b) => a + b));
  return {
    gradientNorms: Object.fromEntries([...squares].map(([part, sum]) => [part, Math.sqrt(sum)])),
    gradientNorm,
    clipScale: Math.min(1, ADAM.maxNorm / gradientNorm),
  };
}

async function tracesOf({ system, network }: Learner, targets: Target[]): Promise<TraceStep[][]> {
  const beams = targets.map(({ tokens, source: { row, described } }, source): Beam => ({
    kind: "best",
    source,
    size: 1,
    constraints: new Constraints(row, described),
    forced: tokens,
  }));
  const sources = targets.map(({ source }) => source);
  const found = await system.decode(network, sources, (expand) => search(expand, beams, { trace: true }));
  return found.map(([{ trace }], i) => printedTrace(trace!, sources[i].row, system.vocabulary.casing));
}

/**
 * Call before an update, and call the result after it with the gold log-probabilities. The passes carry their own
 * dropout, so the gradient found here is the one that the update applies.
 */
export async function inspect(learner: Learner, targets: Target[], passes: Pass[]) {
  const norms = normsOf(await learner.network.gradients(...passes));
  const before = await tracesOf(learner, targets);
  return async (logProbabilities: Float32Array) => {
    const after = await tracesOf(learner, targets);
    let first = 0;
    const words = targets.map(({ tokens, types }, i) => {
      const at = (first += tokens.length) - tokens.length;
      return before[i].map((step, t): WordDetail => {
        const [word, type] = logProbabilities.subarray(EVENTS_PER_TOKEN * (at + t));
        return {
          text: step.text,
          goldType: types?.[t],
          loss: -word,
          typeLoss: -type,
          before: step,
          after: after[i][t],
        };
      });
    });
    return { words, norms };
  };
}
