import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { DotGroups, Dropout, GatherPart } from "../ops.ts";
import { type Context, dropoutArguments } from "./context.ts";
import type { Job } from "./device.ts";
import { columnsOf, type Matrix } from "./matrix.ts";
import { valueOf } from "./tape.ts";

/** For each target row, 1 + the index of its linked list. All zero between calls. */
let listIndexByRow = new Int32Array(0);

const floatBits = (values: readonly number[]): Int32Array => new Int32Array(new Float32Array(values).buffer);

/**
 * Builds a job that adds weighted rows of `source` to `target`. The entries of each target row form a linked list, so
 * one thread writes the row: no atomics are needed, and the summation order is deterministic.
 */
function gatherJob(
  source: Matrix,
  target: Matrix,
  [sources, targets, weights]: [readonly number[], readonly number[], ArrayLike<number>],
  dropout?: Dropout,
): Job<"gather"> {
  if (listIndexByRow.length < target.rowCount) listIndexByRow = new Int32Array(2 * target.rowCount);
  const listHeads: number[] = [];
  const entries = new Int32Array(3 * targets.length);
  for (let entry = 0; entry < targets.length; entry++) {
    const row = targets[entry];
    const listIndex = (listIndexByRow[row] ||= listHeads.push(row, -1) / 2) - 1;
    entries[3 * entry] = sources[entry];
    entries[3 * entry + 1] = weights[entry];
    entries[3 * entry + 2] = listHeads[2 * listIndex + 1];
    listHeads[2 * listIndex + 1] = entry;
  }
  for (const row of targets) listIndexByRow[row] = 0;
  const { dropoutKey, dropoutThreshold, dropoutScale } = dropoutArguments(dropout);
  return {
    source,
    destination: target,
    weightMatrix: undefined,
    listHeads,
    entries,
    listCount: listHeads.length / 2,
    columnCount: source.columnCount,
    isSourceTable: 0,
    isDestinationTable: 0,
    isDropoutOnSource: 0,
    dropoutOffset: 0,
    dropoutKey,
    dropoutThreshold,
    dropoutScale,
  };
}

export function gather(context: Context, shape: [number, number], parts: GatherPart[], dropout?: Dropout): Tensor2D {
  const { device, parameters, tape } = context;
  const y = device.zeros(...shape);
  const linked = parts.filter(({ links }) => links.length > 0);
  const weights = linked.map(({ links }) => floatBits(links.weights));
  const forwardJobs = linked.map(({ source, links, column = 0 }, part) => {
    const isSourceTable = typeof source === "string";
    const from = isSourceTable ? parameters.value(source) : valueOf(source);
    const to = columnsOf(y, column, from.columnCount);
    const job = gatherJob(from, to, [links.sources, links.targets, weights[part]], dropout);
    return Object.assign(job, { isSourceTable: Number(isSourceTable), dropoutOffset: column });
  });
  device.run("gather", ...forwardJobs);

  const inputs = linked.map(({ source }) => source).filter((source) => typeof source !== "string");
  return tape.output(y, inputs, (dy) => {
    const jobs = linked.map(({ source, links, column = 0 }, part) => {
      const isDestinationTable = typeof source === "string";
      const to = isDestinationTable ? parameters.gradient(source, links.sources) : tape.gradientOf(source);
      const from = columnsOf(dy, column, to.columnCount);
      const job = gatherJob(from, to, [links.targets, links.sources, weights[part]], dropout);
      return Object.assign(job, {
        isDestinationTable: Number(isDestinationTable),
        isDropoutOnSource: 1,
        dropoutOffset: column,
      });
    });
    device.run("gather", ...jobs);
  });
}

export function dots({ device, tape }: Context, queries: Tensor2D, keys: Tensor2D, groups: DotGroups): Tensor2D {
  const { counts, firstKeys } = groups;
  const list: number[] = [];
  counts.forEach((count, group) => list.push(groups.queries[group], firstKeys[group], count));
  const longest = counts.reduce((a, b) => Math.max(a, b), 1);
  const y = device.allocate(counts.length, longest);
  const [q, k] = [valueOf(queries), valueOf(keys)];
  device.run("groupedDot", {
    queries: q,
    keys: k,
    y,
    groups: list,
    groupCount: counts.length,
    columnCount: q.columnCount,
  });

  // Both gradients are gathers whose weights are the elements of `dy`.
  return tape.output(y, [queries, keys], (dy) => {
    const [queryRows, keyRows, cells]: number[][] = [[], [], []];
    counts.forEach((count, group) => {
      for (let key = 0; key < count; key++) {
        queryRows.push(groups.queries[group]);
        keyRows.push(firstKeys[group] + key);
        cells.push(group * dy.stride + key);
      }
    });
    const jobs = [
      gatherJob(k, tape.gradientOf(queries), [keyRows, queryRows, cells]),
      gatherJob(q, tape.gradientOf(keys), [queryRows, keyRows, cells]),
    ];
    device.run("gather", ...jobs.map((job) => Object.assign(job, { weightMatrix: dy })));
  });
}

/** Adds the sum of the rows of `matrix` [N, d] to the gradient of the parameter `table` [1, d]. */
export function addRowsToTable({ device, parameters }: Context, matrix: Matrix, table: string): void {
  const rowCount = Array.from({ length: matrix.rowCount }, (_, row) => row);
  const job = gatherJob(matrix, parameters.gradient(table, [0]), [
    rowCount,
    rowCount.map(() => 0),
    floatBits(rowCount.map(() => 1)),
  ]);
  device.run("gather", Object.assign(job, { isDestinationTable: 1 }));
}
