import type { Tensor2D } from "@tensorflow/tfjs-core";
import { Links } from "../engine/links.ts";
import type { Dropout, GatherPart, Ops } from "../engine/ops.ts";
import { streamKey } from "../random.ts";
import type { Forcing } from "./system.ts";

/** The dropout at a named place in a model, or none outside training. */
export type DropoutAt = (site: string) => Dropout | undefined;

export const dropoutOf =
  (noise?: Forcing["noise"]): DropoutAt =>
  (site) =>
    noise && { rate: noise.dropout, key: streamKey(noise.key, site) };

/** Where each of several sequences starts, when they are packed one after another. */
export function startsOf(lengths: number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, i) => (starts[i + 1] = starts[i] + length));
  return starts;
}

/** Gives row `targets[k]` the summary of a BiLSTM's sequence `sequences[k]`: its last forward and first backward state. */
export function summaries(
  ops: Ops,
  states: Tensor2D,
  starts: Int32Array,
  { targets, sequences = targets, column = 0 }: { targets: number[]; sequences?: number[]; column?: number },
): GatherPart[] {
  const half = states.shape[1] / 2;
  return [0, 1].map((backward) => {
    const links = new Links();
    sequences.forEach((i, k) => links.add(targets[k], backward ? starts[i] : starts[i + 1] - 1));
    return { source: ops.columns(states, backward * half, half), links, column: column + backward * half };
  });
}

/** The softmax of a few scores that a device returned. Masked ones get 0. */
export function softmax(scores: Float32Array, at: number, count: number, mask = 0): number[] {
  let highest = -Infinity;
  for (let i = 0; i < count; i++) if (!((mask >> i) & 1)) highest = Math.max(highest, scores[at + i]);
  const values: number[] = [];
  let total = 0;
  for (let i = 0; i < count; i++) total += values[i] = (mask >> i) & 1 ? 0 : Math.exp(scores[at + i] - highest);
  if (total > 0) for (let i = 0; i < count; i++) values[i] /= total;
  return values;
}

/** The states of the step before, one prefix a row. */
export function stackedStates(ops: Ops, prefixes: { state?: Float32Array }[], width: number): Tensor2D {
  const states = new Float32Array(width * prefixes.length);
  prefixes.forEach(({ state }, i) => states.set(state!, width * i));
  return ops.constant(states, prefixes.length, width);
}
