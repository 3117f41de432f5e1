import { pathKey } from "../../data/keys.ts";
import type { Row } from "../../data/row.ts";

export const SLICE_GROUPS = ["relation", "hops", "seen"] as const;
export type SliceGroup = (typeof SLICE_GROUPS)[number];

export interface RowSlice {
  group: SliceGroup;
  name: string;
  indices: number[];
}

const MOST_RELATIONS = 40;

function grouped(group: SliceGroup, names: string[]): RowSlice[] {
  const slices = new Map<string, RowSlice>();
  names.forEach((name, i) => {
    if (!slices.get(name)?.indices.push(i)) slices.set(name, { group, name, indices: [i] });
  });
  return [...slices.values()];
}

const byName = (a: RowSlice, b: RowSlice): number => (a.name < b.name ? -1 : 1);

/** By the last relation, which is the one asked about. The rarest share one slice. */
function byRelation(rows: Row[]): RowSlice[] {
  const asked = rows.map(({ relations }) => relations.at(-1)!);
  const slices = grouped("relation", asked).sort((a, b) => b.indices.length - a.indices.length || byName(a, b));
  if (slices.length <= MOST_RELATIONS) return slices;
  const rare = slices.splice(MOST_RELATIONS - 1);
  const indices = rare.flatMap((slice) => slice.indices);
  return [...slices, { group: "relation", name: `${rare.length} other relations`, indices }];
}

const SEEN_KEYS: Record<string, (row: Row) => string[]> = {
  relations: (row) => row.relations,
  subject: (row) => [row.entities[0].label],
  "whole path": (row) => [pathKey(row)],
};

function bySeen(rows: Row[], training: Row[]): RowSlice[] {
  return Object.entries(SEEN_KEYS).flatMap(([part, keysOf]) => {
    const seen = new Set(training.flatMap(keysOf));
    const names = rows.map((row) => `${part} ${keysOf(row).every((key) => seen.has(key)) ? "seen" : "unseen"}`);
    return grouped("seen", names).sort(byName);
  });
}

/** The rows by relation, by hops, and by what of them also occurs in the training rows, if there are any. */
export function sliceRows(rows: Row[], training: Row[]): RowSlice[] {
  const hops = rows.map(({ relations: { length } }) => (length === 1 ? "1 hop" : `${length} hops`));
  return [
    ...byRelation(rows),
    ...grouped("hops", hops).sort(byName),
    ...(training.length > 0 ? bySeen(rows, training) : []),
  ];
}
