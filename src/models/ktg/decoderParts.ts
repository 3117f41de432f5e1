import type { Tensor2D } from "@tensorflow/tfjs-core";
import { Links } from "../../engine/links.ts";
import { decoderColumns, type Dropout, type Ops } from "../../engine/ops.ts";
import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { copiedEntity, END, SUBJECT } from "../tokens.ts";
import { bitsOf, NEVER_WRITTEN } from "../wordMasks.ts";
import type { BatchIndex, Encoded } from "./encoder.ts";
import { type Layout, TABLE } from "./layout.ts";
import type { Leaf, SourceRelation } from "./relations.ts";

// What teacher forcing and search share: the decoder's inputs and outputs, and which entries each softmax masks.

/** Columns of T. */
export const TYPE = { entity: 0, relation: 1, ordinary: 2 } as const;
/** The last column of Q. */
export const NONE = INTERROGATIVES.length;

const ORDINARY_MASK = NEVER_WRITTEN | bitsOf([SUBJECT]);
const OPENING_MASK = ORDINARY_MASK | bitsOf([END, ...INTERROGATIVES]);

/** In P_O. At the first step the head alone writes interrogatives, and a question cannot end. */
export function wordMask(layout: Layout, first: boolean): number {
  if (!layout.typed) return NEVER_WRITTEN;
  return first ? OPENING_MASK : ORDINARY_MASK;
}

/** In b_j. */
export const leafMask = (leaf: Leaf, first: boolean): number => (first ? leaf.interrogatives : 0);

const allBits = (count: number): number => 2 ** count - 1;

/** In the a^r of P_R: relations with no word to copy. */
export function relationMask(relations: SourceRelation[], first: boolean): number {
  if (!first) return 0;
  return relations.reduce(
    (bits, { leaf }, j) => bits | (Number(leaf.interrogatives === allBits(leaf.words.length)) << j),
    0,
  );
}

/** In T: a type with no output. */
export function typeMask(relations: SourceRelation[], first: boolean): number {
  return relationMask(relations, first) === allBits(relations.length) ? 1 << TYPE.relation : 0;
}

/** v_t for a list of steps: the answer's e_n first, and then the word before. */
export class DecoderInputs {
  private readonly layout: Layout;
  private readonly batch: BatchIndex;
  private readonly words = new Links();
  private readonly answers = new Links();
  private count = 0;

  constructor(layout: Layout, batch: BatchIndex) {
    this.layout = layout;
    this.batch = batch;
  }

  add(source: number, before: string | undefined): void {
    const { layout, words, count } = this;
    const { relations, described } = this.batch.sources[source];
    if (before === undefined) {
      if (layout.typed) this.answers.add(count, this.batch.answerRow(source));
      else words.add(count, layout.markRow("start"));
    } else {
      const echo = relations.find(({ leaf }) => leaf.echoes?.has(before))?.leaf.echoes!.get(before);
      if (echo) for (const row of echo) words.add(count, row);
      else words.add(count, layout.wordRow(copiedEntity(before) > 0 ? SUBJECT : before));
    }
    // The first input is not from the table, and the flag changes nothing until the subject is written.
    if (described && before !== undefined) words.add(count, layout.markRow("described"));
    this.count++;
  }

  /** [steps, d] */
  vectors(ops: Ops, encoded: Encoded, dropout?: Dropout): Tensor2D {
    const parts = [
      { source: TABLE, links: this.words },
      { source: encoded.inputs, links: this.answers },
    ];
    return ops.gather([this.count, this.layout.width], parts, dropout);
  }

  /** The scores of Q, W_Q [u_0; e_n] + b_Q, for each first step: [first steps, 10] */
  headScores(ops: Ops, encoded: Encoded, u: Tensor2D): Tensor2D {
    const d = this.layout.width;
    const parts = [
      { source: u, links: Links.picking(this.answers.targets) },
      { source: encoded.inputs, links: Links.picking(this.answers.sources), column: d },
    ];
    return ops.linear(ops.gather([this.answers.length, 2 * d], parts), "head");
  }
}

/** u_t and s_t [steps, d] of the decoder's output. */
export function outputsOf(ops: Ops, decoded: Tensor2D, d: number): { u: Tensor2D; s: Tensor2D } {
  const at = decoderColumns(d);
  return { u: ops.columns(decoded, at.u, d), s: ops.columns(decoded, at.s, d) };
}
