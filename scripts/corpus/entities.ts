import type { Entity } from "../../src/data/row.ts";
import type { Dice } from "./dice.ts";
import { KINDS } from "./kinds.ts";
import { POOLS } from "./lexicon/pools.ts";
import { items, table } from "./notation.ts";

const pools = new Map(table(POOLS).map(([name, list]) => [name, items(list)]));
const SLOT = /\{(\w+)(?:-(\d+))?\}/g;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Fills `{3-9}` with a number, `{pool}` or `{kind}` with one of its items, and `{Pool}` with a capitalised one. */
function expand(pattern: string, dice: Dice): string {
  return pattern.replace(SLOT, (_, name: string, most?: string) => {
    if (most) return String(dice.between(Number(name), Number(most)));
    const key = name.toLowerCase();
    const text = expand(dice.pick(pools.get(key) ?? KINDS[key].labels), dice);
    return key === name ? text : capitalised(text);
  });
}

export function makeEntity(kindName: string, described: boolean, dice: Dice): Entity {
  const { labels, descriptions, noun, isValue } = KINDS[kindName];
  const label = expand(dice.pick(labels), dice);
  if (!described || isValue) return { label };
  return { label, description: expand(dice.pick(descriptions), dice), domain: noun === "person" ? "human" : noun };
}
