import type { Tensor2D } from "@tensorflow/tfjs-core";
import { Links } from "../../engine/links.ts";
import { MixturePlan, NO_FACTOR } from "../../engine/mixturePlan.ts";
import { ATTENTION_SLOTS, decoderColumns, type DotGroups, type Ops } from "../../engine/ops.ts";
import { randomStream, streamKey } from "../../random.ts";
import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { dropoutOf, startsOf } from "../sequences.ts";
import type { ForcedPass, Forcing, Target } from "../system.ts";
import { copiedEntity, DESCRIPTION, SUBJECT } from "../tokens.ts";
import { writableColumn } from "../wordMasks.ts";
import { DecoderInputs, leafMask, NONE, outputsOf, relationMask, TYPE, typeMask, wordMask } from "./decoderParts.ts";
import { BatchIndex, copyKeys, encode } from "./encoder.ts";
import type { Layout } from "./layout.ts";
import { withNoise } from "./noise.ts";
import type { KtgSource } from "./source.ts";

/** The order of the score tensors that the plan reads. */
const SCORES = { words: 0, types: 1, head: 2, entities: 3, relations: 4, copies: 5, describe: 6 };

/**
 * States log P_t(y) and log T_t(type) for each token. Only the parts that can write the token are computed:
 *
 *     P_t(y) = T_ent P_E(y) + T_rel sum_jk a^r_j b_jk + T_ord P_O(y)
 *     P_0(y) = Q(y) for an interrogative, and otherwise Q(NONE) times the above
 */
class Likelihood {
  private readonly layout: Layout;
  private readonly batch: BatchIndex;
  private readonly typeWeight: number;
  readonly plan = new MixturePlan();
  /** Steps that need P_O, and pairs of a step and a relation that need b_j. */
  readonly wordSteps: number[] = [];
  readonly copies: DotGroups = { queries: [], firstKeys: [], counts: [] };

  constructor(layout: Layout, batch: BatchIndex, typeWeight: number) {
    this.layout = layout;
    this.batch = batch;
    this.typeWeight = typeWeight;
  }

  add(row: number, { tokens, types }: Target, t: number, weight: number): void {
    const { plan, layout } = this;
    const [token, step, first] = [tokens[t], plan.tokenCount, t === 0];
    const { entities, relations, described } = this.batch.sources[row];
    const entity = copiedEntity(token);
    plan.token();
    plan.event(weight);
    if (!layout.typed) return plan.term(this.ordinary(step, layout.outputColumn(token), first));

    let opening = NO_FACTOR;
    if (first) {
      const head = plan.softmax(SCORES.head, row, NONE + 1);
      if (INTERROGATIVES.includes(token)) return plan.term(head + INTERROGATIVES.indexOf(token));
      opening = head + NONE;
    }
    const type = plan.softmax(SCORES.types, step, 3, typeMask(relations, first));
    let gold = types?.[t];
    if (described && (token === SUBJECT || token === DESCRIPTION)) {
      plan.term(opening, type + TYPE.entity, plan.softmax(SCORES.describe, step, 2) + Number(token === DESCRIPTION));
    } else if (entity >= 0) {
      const which = layout.copyAnyEntity ? plan.softmax(SCORES.entities, step, entities.length) + entity : NO_FACTOR;
      plan.term(opening, type + TYPE.entity, which);
    } else {
      const copied = this.addCopies(row, step, token, opening, type + TYPE.relation);
      const column = layout.outputColumn(token);
      if (column >= 0 || !copied) plan.term(opening, type + TYPE.ordinary, this.ordinary(step, column, first));
      if (gold && relations.some(({ leaf }) => leaf.words.includes(token, leaf.length))) gold = "relation";
    }

    if (gold && gold !== "interrogative") {
      plan.event(this.typeWeight);
      plan.term(type + TYPE[gold]);
    }
  }

  /** P_O of a word, or of <unk> for one that P_O cannot write. */
  private ordinary(step: number, column: number, first: boolean): number {
    const mask = wordMask(this.layout, first);
    const softmax = this.plan.softmax(
      SCORES.words,
      this.wordSteps.push(step) - 1,
      this.layout.vocabulary.outputs,
      mask,
    );
    return softmax + writableColumn(column, mask);
  }

  /** Adds a term for each place in a last level that holds the token, and tells whether there is one. */
  private addCopies(row: number, step: number, token: string, opening: number, type: number): boolean {
    const { plan, copies } = this;
    const { relations } = this.batch.sources[row];
    const first = opening !== NO_FACTOR;
    let attention = NO_FACTOR;
    for (let j = 0; j < relations.length; j++) {
      const { leaf } = relations[j];
      if (!leaf.words.includes(token)) continue;
      if (attention === NO_FACTOR) {
        attention = plan.softmax(SCORES.relations, step, relations.length, relationMask(relations, first));
      }
      const position = plan.softmax(SCORES.copies, copies.queries.length, leaf.words.length, leafMask(leaf, first));
      copies.queries.push(step);
      copies.firstKeys.push(this.batch.firstKeys.get(leaf)!);
      copies.counts.push(leaf.words.length);
      for (let k = 0; k < leaf.words.length; k++) {
        if (leaf.words[k] === token) plan.term(opening, type, attention + j, position + k);
      }
    }
    return attention !== NO_FACTOR;
  }
}

/** The teacher-forced pass. N = tokens of all targets. */
export function force(
  layout: Layout,
  given: Target<KtgSource>[],
  { wordWeights, typeWeight, noise }: Forcing,
): ForcedPass {
  const d = layout.width;
  const random = noise && randomStream(streamKey(noise.key, "gaps"));
  const dropoutAt = dropoutOf(noise);
  const targets = random ? given.map((target) => withNoise(layout, target, noise.dropout, random)) : given;
  const batch = new BatchIndex(targets.map(({ source }) => source));
  const inputs = new DecoderInputs(layout, batch);
  const likelihood = new Likelihood(layout, batch, typeWeight);
  targets.forEach((target, row) => {
    for (let t = 0; t < target.tokens.length; t++) {
      inputs.add(row, t > 0 ? target.tokens[t - 1] : undefined);
      likelihood.add(row, target, t, wordWeights[row]);
    }
  });
  const { plan, wordSteps, copies } = likelihood;

  function scores(ops: Ops): (Tensor2D | undefined)[] {
    const encoded = encode(ops, layout, batch, dropoutAt);
    const decoded = ops.decoder(inputs.vectors(ops, encoded, dropoutAt("inputs")), "decoder", {
      starts: startsOf(targets.map(({ tokens }) => tokens.length)),
      paths: batch.paths,
      entities: encoded.entities,
      relations: encoded.relations,
      state: encoded.start,
      dropout: dropoutAt("decoder"),
    });
    const { u, s } = outputsOf(ops, decoded, d); // [N, d]
    const chosen = { source: u, links: Links.picking(wordSteps) };
    const words = wordSteps.length > 0 ? ops.linear(ops.gather([wordSteps.length, d], [chosen]), "words") : undefined;
    if (!layout.typed) return [words];
    const at = decoderColumns(d);
    return [
      words, // [word steps, V]
      ops.linear(s, "types"), // [N, 3]
      inputs.headScores(ops, encoded, u), // [B, 10]
      ops.columns(decoded, at.entityScores, ATTENTION_SLOTS),
      ops.columns(decoded, at.relationScores, ATTENTION_SLOTS),
      copies.queries.length > 0 ? ops.dots(u, copyKeys(ops, layout, batch), copies) : undefined,
      batch.sources.some(({ described }) => described) ? ops.linear(u, "describe") : undefined, // [N, 2]
    ];
  }
  return { plan, scores, targets };
}
