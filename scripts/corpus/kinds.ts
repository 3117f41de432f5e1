import { GROUPS, NAMED_KINDS, VALUE_KINDS } from "./lexicon/kinds.ts";
import { items, spaced, table } from "./notation.ts";

export interface Kind {
  /** The question word that an answer of this kind calls for. */
  asks: string;
  noun: string;
  /** The noun to use where only the entity's name tells its kind. */
  general: string;
  isPlace: boolean;
  /** A value ends a path, and is never a subject. */
  isValue: boolean;
  descriptions: string[];
  /** Labels, in which `{pool}` stands for an item of that pool. */
  labels: string[];
}

function named([name, noun, general, descriptions, labels]: string[]): [string, Kind] {
  const asks = general === "person" || name === "maker" ? "who" : "what";
  const texts = { descriptions: items(descriptions), labels: items(labels) };
  return [name, { asks, noun, general, isPlace: general === "place", isValue: false, ...texts }];
}

function value([name, asks, labels]: string[]): [string, Kind] {
  const texts = { descriptions: [], labels: labels.split("; ") };
  return [name, { asks, noun: name, general: "value", isPlace: false, isValue: true, ...texts }];
}

export const KINDS: Record<string, Kind> = Object.fromEntries([
  ...table(NAMED_KINDS).map(named),
  ...table(VALUE_KINDS).map(value),
]);

const groups = new Map(table(GROUPS).map(([name, members]) => [name, members]));

/** The kinds in a list of kinds and groups. */
export function kindsOf(list: string): string[] {
  return spaced(list).flatMap((name) => {
    if (groups.has(name)) return kindsOf(groups.get(name)!);
    if (!(name in KINDS)) throw new Error(`The lexicon has no kind "${name}".`);
    return name;
  });
}
