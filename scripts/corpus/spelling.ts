import type { Dice } from "./dice.ts";
import { capitalised } from "./entities.ts";
import { spaced } from "./notation.ts";

const PREFIXES = ["dbo:", "dbp:", "schema:", "ex:", "http://dbpedia.org/ontology/"];

const camel = ([first, ...rest]: string[]): string => first + rest.map(capitalised).join("");

const SPELLINGS: ((words: string[], dice: Dice) => string)[] = [
  (words) => words.join(" "),
  (words) => words.join("_"),
  camel,
  (words) => words.join("_").toUpperCase(),
  (words, dice) => dice.pick(PREFIXES) + camel(words),
];

/** A relation's name in one of the ways that people and knowledge bases write it. */
export function spell(name: string, dice: Dice): string {
  const words = spaced(name);
  // Camel case would run "is a X" or "has CEO" into other words.
  const runsTogether = words.some((word) => word.length === 1 || /[A-Z]/.test(word));
  return dice.weighted(SPELLINGS, runsTogether ? [3, 1] : [10, 3, 4, 1, 1])(words, dice);
}
