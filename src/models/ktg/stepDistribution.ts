import type { decoderColumns, rankColumns } from "../../engine/ops.ts";
import { INTERROGATIVES, WORD_TYPES, type WordType } from "../../text/goldTypes.ts";
import { softmax } from "../sequences.ts";
import type { Candidate, Expansion, Prefix } from "../system.ts";
import { DESCRIPTION, otherEntity, SUBJECT } from "../tokens.ts";
import type { Explanation } from "../trace.ts";
import { leafMask, NONE, relationMask, TYPE, typeMask } from "./decoderParts.ts";
import type { Layout } from "./layout.ts";
import type { KtgSource } from "./source.ts";

/** One step of search as the device returned it, for all prefixes. The typed parts are absent without types. */
export interface StepScores {
  layout: Layout;
  first: boolean;
  best: number;
  askedCount: number;
  decoded: Float32Array;
  decodedAt: ReturnType<typeof decoderColumns>;
  words: Float32Array;
  wordsAt: ReturnType<typeof rankColumns>;
  types: Float32Array;
  head: Float32Array;
  describe: Float32Array;
  copyScores: Float32Array;
  copyStride: number;
}

/** One way to write a token. A word that is both copied and generated has several. */
interface Route extends Candidate {
  type: WordType;
}

/** P_t for one prefix, over every output that can be among the likeliest. */
export class StepDistribution implements Expansion {
  private readonly step: StepScores;
  private readonly source: KtgSource;
  private readonly row: number;
  readonly state: Float32Array;
  readonly candidates: Candidate[] = [];
  readonly drawn?: Candidate;
  /** Every interrogative and copy, and the ordinary words that the device returned. */
  private readonly routes: Route[] = [];
  private types?: number[];
  private head?: number[];
  /** The probability of taking a word from P_O. */
  private ordinary = 1;

  /** `group` is the row of `copyScores` for the source's first relation. */
  constructor(step: StepScores, source: KtgSource, row: number, group: number, { random, next }: Prefix) {
    this.step = step;
    this.source = source;
    this.row = row;
    const { layout, decoded, decodedAt, words, wordsAt } = step;
    this.state = decoded.subarray(row * decodedAt.all, row * decodedAt.all + decodedAt.gate);
    if (layout.typed) this.addTypedRoutes(group);
    const at = row * wordsAt.all;
    for (let i = 0; i < step.best; i++)
      this.addWord(words[at + wordsAt.best + i], words[at + wordsAt.bestProbabilities + i]);
    if (next !== undefined && !this.candidateFor(next)) {
      this.add(next, "ordinary", this.ordinary * words[at + wordsAt.asked + step.askedCount - 1]);
    }
    if (random) this.drawn = this.draw(random());
  }

  explain(token: string): Explanation {
    const { decoded, decodedAt, layout } = this.step;
    const { probability } = this.candidateFor(token)!;
    const shares = { interrogative: 0, entity: 0, relation: 0, ordinary: 0 };
    for (const route of this.routes)
      if (route.token === token) shares[route.type] += route.probability / (probability || 1);
    const gateAt = this.row * decodedAt.all + decodedAt.gate;
    const { types, head } = this;
    return {
      probability,
      types: types && { entity: types[TYPE.entity], relation: types[TYPE.relation], ordinary: types[TYPE.ordinary] },
      head: head?.map((probability, i) => ({ word: INTERROGATIVES[i] ?? "none", probability })),
      shares,
      type: WORD_TYPES.reduce((a, b) => (shares[b] > shares[a] ? b : a)),
      entityAttention: this.entityAttention(),
      relationAttention: this.relationAttention(0),
      gate: decoded.subarray(gateAt, gateAt + layout.width).reduce((a, b) => a + b) / layout.width,
    };
  }

  private addTypedRoutes(group: number): void {
    const { layout, first, words, wordsAt, copyScores, copyStride } = this.step;
    const { relations, described } = this.source;
    const head = (this.head = first ? softmax(this.step.head, this.row * (NONE + 1), NONE + 1) : undefined);
    if (head) INTERROGATIVES.forEach((word, i) => this.add(word, "interrogative", head[i]));
    const opening = head ? head[NONE] : 1;
    const types = (this.types = softmax(this.step.types, this.row * 3, 3, typeMask(relations, first)));
    this.ordinary = opening * types[TYPE.ordinary];

    const entity = opening * types[TYPE.entity];
    if (described) {
      const [subject, description] = softmax(this.step.describe, this.row * 2, 2);
      this.add(SUBJECT, "entity", entity * subject);
      this.add(DESCRIPTION, "entity", entity * description);
    } else {
      const shares = layout.copyAnyEntity ? this.entityAttention() : [1];
      shares.forEach((share, i) => this.add(i === 0 ? SUBJECT : otherEntity(i), "entity", entity * share));
    }
    const attention = this.relationAttention(relationMask(relations, first));
    let asked = this.row * wordsAt.all + wordsAt.asked;
    relations.forEach(({ leaf }, j) => {
      const positions = softmax(copyScores, (group + j) * copyStride, leaf.words.length, leafMask(leaf, first));
      for (let k = 0; k < positions.length; k++, asked++) {
        this.add(leaf.words[k], "relation", opening * types[TYPE.relation] * attention[j] * positions[k]);
        if (leaf.columns[k] >= 0) this.addWord(leaf.columns[k], words[asked]);
      }
    });
  }

  private add(token: string, type: WordType, probability: number): void {
    this.routes.push({ token, type, probability });
    const known = this.candidateFor(token);
    if (known) known.probability += probability;
    else this.candidates.push({ token, probability });
  }

  /** The device may return a word twice: as asked for, and as one of the best. */
  private addWord(column: number, probability: number): string {
    const token = this.step.layout.vocabulary.words[column];
    const known = this.routes.some((route) => route.token === token && route.type === "ordinary");
    if (!known) this.add(token, "ordinary", this.ordinary * probability);
    return token;
  }

  private candidateFor(token: string): Candidate | undefined {
    return this.candidates.find((candidate) => candidate.token === token);
  }

  /** Picks an interrogative or a copy by its probability. What is left over is P_O, from which the device has drawn. */
  private draw(chance: number): Candidate {
    const { words, wordsAt } = this.step;
    const route = this.routes.find(({ type, probability }) => type !== "ordinary" && (chance -= probability) < 0);
    const at = this.row * wordsAt.all;
    return this.candidateFor(
      route?.token ?? this.addWord(words[at + wordsAt.drawn], words[at + wordsAt.drawnProbability]),
    )!;
  }

  private entityAttention(): number[] {
    const { decoded, decodedAt } = this.step;
    return softmax(decoded, this.row * decodedAt.all + decodedAt.entityScores, this.source.entities.length);
  }

  private relationAttention(mask: number): number[] {
    const { decoded, decodedAt } = this.step;
    return softmax(decoded, this.row * decodedAt.all + decodedAt.relationScores, this.source.relations.length, mask);
  }
}
