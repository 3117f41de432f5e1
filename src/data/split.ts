import { shuffled, streamKey } from "../random.ts";
import type { Dataset, Split } from "./dataset.ts";
import { exampleKey } from "./keys.ts";
import type { Row } from "./row.ts";

export const SPLIT_METHODS = ["random", "subject", "relation"] as const;

const SHARES = {
  "train-valid-test": { valid: 0.1, test: 0.2 },
  "train-valid": { valid: 0.1, test: 0 },
  train: { valid: 0, test: 0 },
};

export interface SplitOptions {
  seed: number;
  /** By subject or relation, the rows that share one stay in one split. */
  by?: (typeof SPLIT_METHODS)[number];
  shares?: keyof typeof SHARES;
}

function groupsOf(rows: Row[], by: SplitOptions["by"]): Row[][] {
  if (by === undefined || by === "random") return rows.map((row) => [row]);
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = by === "subject" ? row.entities[0].label.toLowerCase() : row.relations.join("\n");
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** Shares rows out, in their order. Training always keeps a group, and a split with a share gets one if it can. */
function shareOut(
  rows: Row[],
  shares: { valid: number; test: number },
  { seed, by }: SplitOptions,
): Record<Split, Row[]> {
  let left = shuffled(groupsOf(rows, by), streamKey(seed, "split"));
  const held = new Map<Row, Split>();
  for (const split of ["test", "valid"] as const) {
    let wanted = Math.round(shares[split] * rows.length);
    if (wanted === 0 || left.length < 2) continue;
    const taken = new Set<Row[]>();
    for (const group of left) {
      // A group is taken if that brings the split nearer to its share.
      if (group.length >= 2 * wanted || taken.size === left.length - 1) continue;
      taken.add(group);
      wanted -= group.length;
    }
    if (taken.size === 0) taken.add(left.reduce((a, b) => (b.length < a.length ? b : a)));
    for (const group of taken) for (const row of group) held.set(row, split);
    left = left.filter((group) => !taken.has(group));
  }
  const splits: Record<Split, Row[]> = { train: [], valid: [], test: [] };
  for (const row of rows) splits[held.get(row) ?? "train"].push(row);
  return splits;
}

function withoutRepeats(rows: Row[], elsewhere: Row[][]): Row[] {
  if (rows.length === 0) return rows;
  const seen = new Set(elsewhere.flat().map(exampleKey));
  return rows.filter((row) => seen.size < seen.add(exampleKey(row)).size);
}

/**
 * The rows that have a question, in splits. A file that is a split is kept whole. Other questions are shared out with
 * the seed, after dropping exact repeats, also of the rows of those files.
 */
export function splitData(dataset: Dataset, options: SplitOptions): Record<Split, Row[]> {
  const named: Record<Split, Row[]> = { train: [], valid: [], test: [] };
  const others: Row[] = [];
  let start = 0;
  for (const { rows, split } of dataset.files) {
    const target = split ? named[split] : others;
    for (const row of dataset.rows.slice(start, (start += rows))) if (row.question) target.push(row);
  }

  const shares = SHARES[options.shares ?? "train-valid-test"];
  const shared = shareOut(withoutRepeats(others, Object.values(named)), shares, options);
  // With train and test files only, validation comes out of training.
  const lacksValid = named.valid.length + shared.valid.length === 0;
  const rest = lacksValid ? shareOut(named.train, { valid: shares.valid, test: 0 }, options) : named;
  return {
    train: rest.train.concat(shared.train),
    valid: rest.valid.concat(shared.valid),
    test: named.test.concat(shared.test),
  };
}
