import { statSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGrammar } from "./grammar.ts";
import { PARSER_FILE } from "./parser/parserFile.ts";
import { expectOneTree, loadAsset } from "./testing/shipped.ts";
import { cosine, VECTORS_FILE } from "./vectors.ts";
import { countWords, WORD_WEIGHTS_FILE, wordWeight } from "./wordWeights.ts";

const grammar = await loadGrammar(loadAsset);
const tokens = (text) => text.split(" ");
const annotation = (forms) => grammar.parse(forms).map(({ upos, head, deprel }) => `${upos}/${head}/${deprel}`);

const anyWord = fc.oneof(
  fc.constantFrom(...tokens("what who is was did the of in by 's , ? . <subj> born film city constructor __proto__")),
  fc.string({ unit: "grapheme", maxLength: 5 }),
);
const anySentence = fc.array(anyWord, { minLength: 1, maxLength: 30 });

describe("the parser", () => {
  test.each([
    ["where does <subj> work ?", "ADV/4/advmod AUX/4/aux PROPN/4/nsubj VERB/0/root PUNCT/4/punct"],
    ["who is <subj> 's wife", "PRON/0/root AUX/1/cop PROPN/5/nmod PART/3/case NOUN/1/nsubj"],
    ["what city was <subj> born in", "DET/2/det NOUN/5/obl AUX/5/aux PROPN/5/nsubj VERB/0/root ADP/2/case"],
    ["The cat chased a mouse .", "DET/2/det NOUN/3/nsubj VERB/0/root DET/5/det NOUN/3/obj PUNCT/3/punct"],
  ])("parses: %s", (text, want) => expect(annotation(tokens(text))).toEqual(tokens(want)));

  test("gives exactly one tree for any tokens, and the subject is always a proper noun", () =>
    fc.assert(
      fc.property(anySentence, (forms) => {
        const tree = grammar.parse(forms);
        expect(tree.map(({ form }) => form)).toEqual(forms);
        expectOneTree(tree);
        expect(tree.filter(({ form, upos }) => form === "<subj>" && upos !== "PROPN")).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    ));

  test("case and a closing mark change nothing", () => {
    const plain = annotation(tokens("which river flows through the capital of peru"));
    expect(annotation(tokens("WHICH River flows through the capital of Peru ?")).slice(0, -1)).toEqual(plain);
  });
});

describe("the scorer", () => {
  const scorer = grammar.scorer();
  const gold = tokens("what film did <subj> direct");

  test("ranks a paraphrase over a wrong verb, and that over another question", () => {
    const [paraphrase, wrongVerb, other] = [
      "which movie did <subj> direct",
      "what film did <subj> eat",
      "where is <subj>",
    ].map((text) => scorer.dpts(tokens(text), gold));
    expect(paraphrase).toBeGreaterThan(wrongVerb);
    expect(wrongVerb).toBeGreaterThan(other);
  });

  test("gives the same score with a cache, with none, and with the attribution", async () => {
    const others = [0, 3].map((cacheSize) => grammar.scorer(undefined, { cacheSize }));
    await fc.assert(
      fc.property(anySentence, anySentence, (a, b) => {
        const want = scorer.match(a, b).dpts;
        expect([scorer, scorer, ...others].map((each) => each.dpts(a, b))).toEqual([want, want, want, want]);
      }),
      { seed: 1 },
    );
  });

  test("gives 0 for an empty question, and reads the start of a long one", () => {
    expect([scorer.dpts([], gold), scorer.dpts(gold, []), scorer.dpts([], [])]).toEqual([0, 0, 0]);
    const long = new Array(5000).fill("zeugma");
    expect(scorer.dpts(long, long.slice(0, 200))).toBe(1);
  });

  test("weighs words by the corpus it is given", () => {
    const wrongNoun = tokens("what tunnel did <subj> direct");
    const nounsAreCommon = grammar.scorer(new Array(100).fill(["film", "tunnel"]));
    const nounsAreRare = grammar.scorer(new Array(100).fill(tokens("what did <subj> direct")));
    expect(nounsAreCommon.dpts(wrongNoun, gold)).toBeGreaterThan(nounsAreRare.dpts(wrongNoun, gold));
  });
});

test("a word's weight counts questions, and is at least 1", () => {
  const counts = countWords([["Rare", "rare", "the"], ...new Array(18).fill(["the"])]);
  expect(["the", "rare", "unseen"].map((word) => wordWeight(counts, word))).toEqual([1, Math.log(10), Math.log(20)]);
});

test("the vectors keep synonyms close", () => {
  const [film, movie, river] = ["film", "movie", "river"].map((word) => grammar.vectors.vector(word));
  expect(cosine(film, movie)).toBeGreaterThan(0.85);
  expect(cosine(film, river)).toBeLessThan(0.4);
  expect(grammar.vectors.vector("<subj>")).toBeUndefined();
});

test("the shipped files keep to their sizes", () => {
  const [parser, vectors, weights] = [PARSER_FILE, VECTORS_FILE, WORD_WEIGHTS_FILE].map(
    (file) => statSync(`public/${file}`).size,
  );
  expect(parser).toBeLessThanOrEqual(3e6);
  expect(parser + vectors + weights).toBeLessThanOrEqual(5e6);
});
