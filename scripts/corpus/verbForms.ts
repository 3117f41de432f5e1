import { IRREGULAR_VERBS } from "../../src/text/irregularVerbs.ts";
import { spaced } from "./notation.ts";

const IRREGULAR = new Map(
  [...IRREGULAR_VERBS, { base: "have", past: "had", participle: "had" }].map((verb) => [verb.base, verb]),
);

const DOUBLING = new Set(
  spaced(`overlap plug shop ban map plan ship stop wrap emit omit permit admit submit transmit commit control patrol propel repel expel
  prefer refer transfer occur star scan span log tag trap equip drop stem pin dub program embed kidnap excel rebel`),
);

const CONSONANT_Y = /(?<![aeiou])y$/;

export function thirdPerson(verb: string): string {
  if (verb === "have") return "has";
  return /(s|x|z|ch|sh|o)$/.test(verb) ? `${verb}es` : `${verb.replace(CONSONANT_Y, "ie")}s`;
}

function regularPast(verb: string): string {
  return DOUBLING.has(verb) ? `${verb}${verb.at(-1)}ed` : `${verb.replace(/e$/, "").replace(CONSONANT_Y, "i")}ed`;
}

export const past = (verb: string): string => IRREGULAR.get(verb)?.past ?? regularPast(verb);
export const participle = (verb: string): string => IRREGULAR.get(verb)?.participle ?? regularPast(verb);
