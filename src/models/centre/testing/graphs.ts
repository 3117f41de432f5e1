import * as fc from "fast-check";
import { indexRows } from "../../../data/knowledgeBase.ts";
import { withTypes } from "../types.ts";

export const rowOf = ([subject, relation, object]) => ({
  entities: [subject, object].map((entity) => (typeof entity === "string" ? { label: entity } : entity)),
  relations: [relation],
});

export const graphOf = (triples) => withTypes(indexRows(triples.map(rowOf)));

/** One "a | r | b" a line. */
export const typedGraph = (text) => graphOf(text.split("\n").map((line) => line.trim().split(" | ")));

/** Few names, so that repeats, loops and shared values are common. One of them is a literal. */
export const LITERAL = "1980";
const name = fc.constantFrom("Ann", "Bo", "Cy", "Di", "Ed", "Flo", LITERAL);
export const someTriples = fc.array(fc.tuple(name, fc.constantFrom("wife", "birthplace", "flows through"), name), {
  minLength: 1,
  maxLength: 45,
  size: "max",
});
