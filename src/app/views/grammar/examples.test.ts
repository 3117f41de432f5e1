import { expect, test } from "vitest";
import { RELATIONS } from "../../../grammar/parser/tags.ts";
import { loadAsset } from "../../../grammar/testing/shipped.ts";
import { mainRelation } from "../../../grammar/token.ts";
import { compareQuestions, loadGrammar } from "../../../lab/grammar.ts";
import { EXAMPLES } from "./examples.ts";
import { RELATION_NAMES } from "./relationNames.ts";

const grammar = await loadGrammar(loadAsset);

// The side of both other scores on which each lesson says that DPTS lies.
const SIDES = { Synonyms: 1, Reworded: 1, "Wrong verb": -1, "Wrong noun": -1, "Blind spot": 1 };

test.each(EXAMPLES)("the scores bear out the lesson of $name", ({ name, pair }) => {
  const { dpts, bleu, rougeL } = compareQuestions(grammar, pair);
  for (const other of [bleu, rougeL]) expect(SIDES[name] * (dpts - other)).toBeGreaterThan(0.05);
});

test("every relation has a name in plain words", () => {
  expect(RELATIONS.filter((relation) => !RELATION_NAMES[mainRelation(relation)])).toEqual([]);
});
