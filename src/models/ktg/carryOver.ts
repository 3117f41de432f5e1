import type { Weights } from "../../engine/parameters.ts";
import { UNKNOWN_WORD } from "../wordMasks.ts";
import { type Layout, TABLE } from "./layout.ts";

/** A trained model's weights, laid out for a larger vocabulary. New table rows keep their values in `fresh`. */
export function carryOver(from: Layout, weights: Weights, to: Layout, fresh: Weights): Weights {
  const d = from.width;
  const table = fresh[TABLE];
  const move = (row: number, target: number, count = 1): void =>
    table.set(weights[TABLE].subarray(row * d, (row + count) * d), target * d);
  from.vocabulary.words.forEach((word, row) => move(row, to.wordRow(word)));
  for (const id of from.vocabulary.ids) move(from.idRow(id), to.idRow(id));
  const firstMark = from.markRow("unknownId");
  move(firstMark, to.markRow("unknownId"), from.tableRows - firstMark);

  // New outputs were <unk> until now, so they start with a share of its probability.
  const [before, after] = [from.vocabulary.outputs, to.vocabulary.outputs];
  const [weight, bias] = [fresh["words.weight"], fresh["words.bias"]];
  for (let column = 0; column < after; column++) {
    const old = column < before ? column : UNKNOWN_WORD;
    bias[column] = weights["words.bias"][old] - (column < before ? 0 : Math.log(after - before));
    for (let row = 0; row < d; row++) weight[row * after + column] = weights["words.weight"][row * before + old];
  }
  return { ...fresh, ...weights, [TABLE]: table, "words.weight": weight, "words.bias": bias };
}
