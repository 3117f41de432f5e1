import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { Links } from "./links.ts";

/**
 * The ops from which models are built. Each has a reference implementation (reference/), which defines its equations,
 * and a fused one (fused/). The parameters of `layer` are named `<layer>.weight`, `<layer>.bias` and so on. Sequences
 * are packed without padding: sequence i is rows `starts[i]` to `starts[i + 1] - 1`.
 *
 * N = packed rows, S = sequences, P = attention memory rows, d and h = hidden size, V = vocabulary size.
 */
export interface Ops {
  constant(values: Float32Array, rows: number, columns: number): Tensor2D;
  columns(x: Tensor2D, first: number, count: number): Tensor2D;
  /**
   * Weighted sums of source rows, for embedding lookup, pooling, reordering and concatenation. Other elements are 0.
   */
  gather(shape: [rows: number, columns: number], parts: GatherPart[], dropout?: Dropout): Tensor2D;
  /** `x` [N, in] -> [N, out] */
  linear(x: Tensor2D, layer: string): Tensor2D;
  /** `x` [N, in] -> [N, directionCount * h] */
  lstm(x: Tensor2D, layer: string, starts: Int32Array, dropout?: Dropout): Tensor2D;
  /** KTG's decoder. `inputs` [N, d] -> [N, 4d + 16], with the columns of `getDecoderLayout`. */
  decoder(inputs: Tensor2D, layer: string, call: DecoderCall): Tensor2D;
  /**
   * An LSTM with additive attention. `inputs` [N, in] -> [N, 3h + 16], with the columns of `getAttentiveLstmLayout`.
   */
  attentiveLstm(inputs: Tensor2D, layer: string, call: AttentiveLstmCall): Tensor2D;
  /** `x` [N, d] -> [N, d]. d must be a multiple of 4. */
  tanh(x: Tensor2D, dropout?: Dropout): Tensor2D;
  /**
   * `queries` [N, d], `keys` [K, d] -> [group count, maximum group size]. Elements past a group's end are undefined.
   */
  dots(queries: Tensor2D, keys: Tensor2D, groups: DotGroups): Tensor2D;
  /** Top-k, lookups and a sample of softmax(`scores` [N, V]) -> [N, 2 topK + Q + 2], as in `getTopKLayout`. */
  rank(scores: Tensor2D, call: RankCall): Tensor2D;
}

/** Inverted dropout: output element i is zeroed if `hash(key, i)` is below `getDropoutThreshold(rate)`. */
export interface Dropout {
  rate: number;
  key: number;
}

export const dropThreshold = (rate: number): number => Math.floor(rate * 2 ** 32);

/** One operand of `gather`. The parts of one call must not overlap in their output or source elements. */
export interface GatherPart {
  /** A tensor, or the name of an embedding table. */
  source: Tensor2D | string;
  links: Links;
  /** The output column that receives column 0 of `source`. */
  column?: number;
}

/** Attention memory: `values` [P, d], and their projections `keys` [P, d] and `gates` [P, d]. */
export interface Memory {
  values: Tensor2D;
  keys: Tensor2D;
  gates: Tensor2D;
}

export interface DecoderCall {
  starts: Int32Array;
  /** [S, 3]: each sequence's first entity row, first relation row and relation count. */
  paths: Int32Array;
  entities: Memory;
  relations: Memory;
  /** [S, d], whose tanh is the initial state, or [u; s; cell] [S, 3d] from a previous step (no gradient). */
  state: Tensor2D;
  dropout?: Dropout;
}

/** The number of output columns reserved for entity scores, and for relation scores. A path has at most 6 entities. */
export const ATTENTION_SLOTS = 8;

/**
 * Returns the column offsets in the output of `decoder` for hidden size `d`. Only u, s and the scores are
 * differentiable. Scores past the end of a path are undefined.
 */
export function decoderColumns(d: number) {
  const entityScores = 4 * d;
  const relationScores = entityScores + ATTENTION_SLOTS;
  return { u: 0, s: d, cell: 2 * d, gate: 3 * d, entityScores, relationScores, all: relationScores + ATTENTION_SLOTS };
}

export interface AttentiveLstmCall {
  starts: Int32Array;
  /** [S, 2]: each sequence's first memory row and memory row count. */
  spans: Int32Array;
  /** The encoder states H [P, h]. `keys` is U_a H [P, h]. */
  values: Tensor2D;
  keys: Tensor2D;
  /** [S, h], whose tanh is the initial state, or [s; c; cell] [S, 3h] from a previous step (no gradient). */
  state: Tensor2D;
}

export const MEMORY_SLOTS = 2 * ATTENTION_SLOTS;

/** Returns the column offsets in the output of `attentiveLstm` for hidden size `h`. Only s and c are differentiable. */
export function attentiveColumns(h: number) {
  return { s: 0, context: h, cell: 2 * h, scores: 3 * h, all: 3 * h + MEMORY_SLOTS };
}

/** Group g is the dot products of query row `queries[g]` with the `counts[g]` key rows from `firstKeys[g]`. */
export interface DotGroups {
  queries: number[];
  firstKeys: number[];
  counts: number[];
}

export interface RankCall {
  /** Bit c masks column c. */
  mask: number;
  /** The number of highest-probability columns to return. At most the number of unmasked columns. */
  best: number;
  /** [N, Q] column indices whose probabilities are also returned. */
  asked: Int32Array;
  /** [N] uniform samples in [0, 1), for inverse-CDF sampling of one column per row. */
  chances?: Float32Array;
}

/** Returns the column offsets in the output of `softmaxTopK`, for `topK` and `queryCount` (Q). */
export function rankColumns(best: number, asked: number) {
  const drawn = 2 * best + asked;
  return { best: 0, bestProbabilities: best, asked: 2 * best, drawn, drawnProbability: drawn + 1, all: drawn + 2 };
}

/** The maximum hidden size: recurrent shaders store 4 times this many floats in workgroup memory. */
export const MAX_WIDTH = 640;
