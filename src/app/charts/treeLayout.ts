import type { ComparedToken } from "../../lab/grammar.ts";

export interface PlacedWord {
  token: ComparedToken;
  /** The centre of the word's box. */
  x: number;
  width: number;
  /** How many steps the arc from its head rises; an arc clears all the arcs under it. */
  level: number;
}

export interface TreeRow {
  words: PlacedWord[];
  levels: number;
}

const CHARACTER_WIDTH = 7.6;
const NARROWEST = 46;
const WIDEST = 190;
const GAP = 6;
const WIDEST_GAP = 64;

const boxWidth = ({ form }: ComparedToken) =>
  Math.min(WIDEST, Math.max(NARROWEST, [...form].length * CHARACTER_WIDTH + 14));

export const leastWidth = (tokens: ComparedToken[]) => tokens.reduce((sum, token) => sum + boxWidth(token) + GAP, 0);

function arcLevels(tokens: ComparedToken[]): number[] {
  const levels = tokens.map(() => 0);
  const arcs = tokens
    .map(({ head }, index) => ({ index, from: Math.min(index, head - 1), to: Math.max(index, head - 1) }))
    .filter(({ from }) => from >= 0)
    .sort((x, y) => x.to - x.from - (y.to - y.from));
  for (const { index, from, to } of arcs) {
    const overlapping = arcs.filter((other) => other.from < to && other.to > from);
    levels[index] = 1 + Math.max(...overlapping.map((other) => levels[other.index]));
  }
  return levels;
}

/** Spreads a sentence over `width`, which is at least its `leastWidth`, and centres it. */
export function layOutTree(tokens: ComparedToken[], width: number): TreeRow {
  const spare = width - leastWidth(tokens);
  const stretch = Math.min(WIDEST_GAP, spare / tokens.length);
  const levels = arcLevels(tokens);
  let next = (spare - stretch * tokens.length) / 2;
  const words = tokens.map((token, index) => {
    const room = boxWidth(token) + GAP + stretch;
    next += room;
    return { token, x: next - room / 2, width: boxWidth(token), level: levels[index] };
  });
  return { words, levels: Math.max(...levels) };
}
