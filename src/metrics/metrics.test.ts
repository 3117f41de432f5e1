import * as fc from "fast-check";
import { expect, test } from "vitest";
import { typeQuestion } from "../text/goldTypes.ts";
import { printQuestion } from "../text/printing.ts";
import { corpusBleu, sentenceBleu } from "./bleu.ts";
import { corpusMeteor } from "./meteor.ts";
import { rougeL } from "./rouge.ts";
import { scoreQuestions, scoreTexts, scoringTokens, signature } from "./score.ts";

const tokens = (text) => text.split(" ");

test("corpus BLEU multiplies four precisions and the brevity penalty", () => {
  const expected = Math.exp(1 - 6 / 5) * ((4 / 5) * (3 / 4) * (2 / 3) * (1 / 2)) ** 0.25;
  expect(corpusBleu([tokens("a b c d x")], [[tokens("a b c d e f")]])).toBeCloseTo(expected, 8);
});

test("sentence BLEU clips counts and adds one above unigrams", () => {
  const precisions = ((2 / 3) * (2 / 3) * (1 / 2)) ** 0.25;
  const [hypothesis, references] = [tokens("a a b"), [tokens("a b c d")]];
  expect(sentenceBleu(hypothesis, references)).toBeCloseTo(Math.exp(1 - 4 / 3) * precisions, 12);
  expect(sentenceBleu(hypothesis, references, { brevityPenalty: false })).toBeCloseTo(precisions, 12);
});

test("ROUGE-L takes precision and recall from different references", () => {
  expect(rougeL(tokens("a b c"), [tokens("a x c y")])).toBeCloseTo((2.44 * (2 / 3) * 0.5) / (0.5 + 1.44 * (2 / 3)), 12);
  expect(rougeL(tokens("a b c"), [tokens("a"), tokens("a b c d e")])).toBeCloseTo(1, 12);
});

test("METEOR weighs stems, function words and chunks", () => {
  const matched = 0.25 + 0.6 * 0.75;
  const [precision, recall] = [matched / 1, matched / 1.75];
  const expected = ((precision * recall) / (0.85 * precision + 0.15 * recall)) * (1 - 0.6 * 0.5 ** 0.2);
  expect(corpusMeteor([tokens("the cats")], [[tokens("the cat sat")]])).toBeCloseTo(expected, 12);
});

test("an empty output scores zero", () => {
  expect(scoreTexts([""], [["who is it"]], "words")).toEqual({ bleu4: 0, meteor: 0, rougeL: 0 });
  expect(sentenceBleu([], [tokens("a")])).toBe(0);
});

test("scores lie in 0..1, and are 1 when a reference is matched", async () => {
  const word = fc.constantFrom("the", "cat", "cats", "sat", "of", "mat");
  const sentence = (minLength) => fc.array(word, { minLength, maxLength: 10 }).map((list) => list.join(" "));
  const property = fc.property(sentence(0), sentence(4), (hypothesis, reference) => {
    for (const score of Object.values(scoreTexts([hypothesis], [[reference]], "split"))) {
      expect(score).toBeGreaterThanOrEqual(0);
      expect(score).toBeLessThanOrEqual(1 + 1e-12);
    }
    for (const score of Object.values(scoreTexts([reference], [["dog", reference]], "split"))) {
      expect(score).toBeCloseTo(1, 6);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test("a gold question, typed and printed again, is a perfect match", async () => {
  const label = fc.constantFrom("Bob's Burgers", "Washington, D.C.", "Why?", "Venus (live)", "Jean-Luc", "Help!");
  const frame = fc.constantFrom("who is # 's wife ?", "what is the genre of # ?", "# , the film , is what ?");
  const property = fc.property(label, frame, fc.constantFrom("split", "wordpunct", "words"), (name, text, how) => {
    const gold = text.replace("#", name);
    const printed = printQuestion(typeQuestion(gold, name, []).tokens, name, {});
    expect(scoringTokens(printed, how)).toEqual(scoringTokens(gold, how));
    expect(scoreQuestions([printed], [[gold]], how).rougeL).toBeCloseTo(1, 12);
  });
  await fc.assert(property, { seed: 1 });
});

test("a signature names the rows and the tokenisation", () => {
  expect(signature({ data: "quiz", split: "test", rows: 12, tokenisation: "words" })).toBe(
    "data:quiz|split:test|n:12|tok:words|meteor:exact+stem",
  );
});
