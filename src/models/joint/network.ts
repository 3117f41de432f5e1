import type { Tensor2D } from "@tensorflow/tfjs-core";
import { Links } from "../../engine/links.ts";
import { MixturePlan } from "../../engine/mixturePlan.ts";
import { attentiveColumns, type Ops, rankColumns } from "../../engine/ops.ts";
import { randomStream, streamKey } from "../../random.ts";
import { type DropoutAt, dropoutOf, softmax, stackedStates, startsOf, summaries } from "../sequences.ts";
import type { Expansion, System } from "../system.ts";
import { SUBJECT } from "../tokens.ts";
import { type TransE, TRANSE_WIDTH } from "../transe/transe.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { NEVER_WRITTEN, unmaskedCount, writableColumn } from "../wordMasks.ts";
import { type JointArchitecture, jointSpecs, TABLE, wordWidth } from "./layers.ts";
import { type JointSource, PathVectors } from "./pathVectors.ts";

export interface JointParts {
  architecture: JointArchitecture;
  vocabulary: Vocabulary;
  transe: TransE;
}

const lengthOf = ({ relations }: JointSource): number => 2 * relations.length + 1;

/** The joint model's network (Xia et al. 2019). B = rows, P = their positions, N = steps, w and h = widths. */
export function jointSystem({ architecture, vocabulary, transe }: JointParts): System<JointSource> {
  const { width: h, variant } = architecture;
  const w = wordWidth(architecture);
  const { words, outputs } = vocabulary;
  const vectors = new PathVectors(transe);
  const columns = new Map(words.map((word, column) => [word, column]));
  const columnOf = (word: string): number => writableColumn(columns.get(word) ?? -1, NEVER_WRITTEN);
  const inputRow = (before?: string): number => (before === undefined ? outputs : columnOf(before));

  function encode(ops: Ops, sources: JointSource[], dropoutAt: DropoutAt, random?: () => number) {
    const starts = startsOf(sources.map(lengthOf));
    const positions = starts.at(-1)!;
    const x = ops.constant(vectors.stack(sources, positions, random), positions, TRANSE_WIDTH); // [P, 200]
    const states = ops.lstm(ops.linear(x, "input"), "encoder", starts, dropoutAt("encoder")); // [P, h]
    const rows = sources.map((_, row) => row);
    const last = { source: states, links: Links.picking(rows.map((row) => starts[row + 1] - 1)) };
    const summary = ops.gather(
      [rows.length, h],
      variant === "lstm" ? [last] : summaries(ops, states, starts, { targets: rows }),
    );
    // Without attention the context is F at every step, which is attention over F alone.
    const values = variant === "attention" ? states : summary;
    return { values, keys: ops.linear(values, "keys"), start: ops.linear(summary, "start") };
  }

  function spansOf(sources: JointSource[], rows: number[]): Int32Array {
    const starts = startsOf(sources.map((source) => (variant === "attention" ? lengthOf(source) : 1)));
    return Int32Array.from(rows.flatMap((row) => [starts[row], starts[row + 1] - starts[row]]));
  }

  function embed(ops: Ops, rows: number[], dropoutAt: DropoutAt): Tensor2D {
    return ops.gather([rows.length, w], [{ source: TABLE, links: Links.picking(rows) }], dropoutAt("inputs"));
  }

  /** W_o tanh(W_p [s_t; c_t; E_w[y_{t-1}]] + b_p) + b_o, [N, V] */
  function wordScores(ops: Ops, decoded: Tensor2D, inputs: Tensor2D, dropoutAt: DropoutAt): Tensor2D {
    const links = Links.picking(Array.from({ length: inputs.shape[0] }, (_, step) => step));
    const parts = [
      { source: ops.columns(decoded, 0, 2 * h), links },
      { source: inputs, links, column: 2 * h },
    ];
    const joined = ops.gather([links.length, 2 * h + w], parts);
    return ops.linear(ops.tanh(ops.linear(joined, "readout"), dropoutAt("readout")), "words");
  }

  function expansion(
    source: JointSource,
    decoded: Float32Array,
    ranked: Float32Array,
    best: number,
    next?: string,
  ): Expansion {
    const at = rankColumns(best, 1);
    const scores = attentiveColumns(h).scores;
    const candidates = Array.from({ length: best }, (_, i) => ({
      token: words[ranked[at.best + i]],
      probability: ranked[at.bestProbabilities + i],
    }));
    if (next !== undefined && !candidates.some(({ token }) => token === next)) {
      candidates.push({ token: next, probability: ranked[at.asked] });
    }
    return {
      state: decoded.subarray(0, scores),
      candidates,
      explain(token) {
        const attention = variant === "attention" ? softmax(decoded, scores, lengthOf(source)) : [];
        const type = token === SUBJECT ? "entity" : "ordinary";
        return {
          probability: candidates.find((candidate) => candidate.token === token)!.probability,
          shares: { interrogative: 0, entity: 0, relation: 0, ordinary: 0, [type]: 1 },
          type,
          entityAttention: attention.filter((_, position) => position % 2 === 0),
          relationAttention: attention.filter((_, position) => position % 2 === 1),
        };
      },
    };
  }

  return {
    specs: jointSpecs(architecture, outputs),
    vocabulary,
    hidesAnswers: true,
    describes: false,
    read: (rows) => rows.map((row) => vectors.read(row)),

    force(targets, { wordWeights, noise }) {
      const plan = new MixturePlan();
      const before: number[] = [];
      targets.forEach(({ tokens }, row) =>
        tokens.forEach((token, t) => {
          plan.token();
          plan.event(wordWeights[row]);
          plan.term(
            plan.softmax(0, before.push(inputRow(tokens[t - 1])) - 1, outputs, NEVER_WRITTEN) + columnOf(token),
          );
        }),
      );
      const sources = targets.map(({ source }) => source);
      const dropoutAt = dropoutOf(noise);
      function scores(ops: Ops): Tensor2D[] {
        const random = noise && randomStream(streamKey(noise.key, "unseen"));
        const { values, keys, start } = encode(ops, sources, dropoutAt, random);
        const inputs = embed(ops, before, dropoutAt); // [N, w]
        const starts = startsOf(targets.map(({ tokens }) => tokens.length));
        const spans = spansOf(sources, [...sources.keys()]);
        const decoded = ops.attentiveLstm(inputs, "decoder", { starts, spans, values, keys, state: start });
        return [wordScores(ops, decoded, inputs, dropoutAt)];
      }
      return { plan, scores, targets };
    },

    decode: (network, sources, search) =>
      network.withHeld(
        (ops) => encode(ops, sources, dropoutOf()),
        ({ values, keys, start }, evaluate) =>
          search(async (prefixes, wanted) => {
            const best = Math.min(wanted, unmaskedCount(outputs, NEVER_WRITTEN));
            const rows = prefixes.map(({ source }) => source);
            const [decoded, ranked] = await evaluate((ops) => {
              const before = prefixes.map(({ tokens }) => inputRow(tokens.at(-1)));
              const inputs = embed(ops, before, dropoutOf());
              const state = prefixes[0].state
                ? stackedStates(ops, prefixes, 3 * h)
                : ops.gather([rows.length, h], [{ source: start, links: Links.picking(rows) }]);
              const call = { starts: startsOf(rows.map(() => 1)), spans: spansOf(sources, rows), values, keys, state };
              const decoded = ops.attentiveLstm(inputs, "decoder", call);
              const scores = wordScores(ops, decoded, inputs, dropoutOf());
              const asked = Int32Array.from(prefixes, ({ next }) => columnOf(next ?? SUBJECT));
              return [decoded, ops.rank(scores, { mask: NEVER_WRITTEN, best, asked })];
            });
            const rowOf = (all: Float32Array, i: number) => all.subarray((i * all.length) / rows.length);
            return rows.map((row, i) =>
              expansion(sources[row], rowOf(decoded, i), rowOf(ranked, i), best, prefixes[i].next),
            );
          }),
      ),
  };
}
