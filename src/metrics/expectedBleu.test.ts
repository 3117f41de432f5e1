import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bleuCounts, sentenceBleu } from "./bleu.ts";
import { centralInterval, resampledSums } from "./bootstrap.ts";
import { corpusGain, expectedBleu, ngramNumberer } from "./expectedBleu.ts";

test("expected BLEU is the weighted mean of sentence BLEU", async () => {
  const sentence = fc.array(fc.constantFrom(..."abcd"), { maxLength: 12 });
  await fc.assert(
    fc.property(sentence, sentence, sentence, (hypothesis, a, b) => {
      const number = ngramNumberer();
      const wanted = (sentenceBleu(hypothesis, [a]) + 3 * sentenceBleu(hypothesis, [b])) / 4;
      expect(expectedBleu(number(hypothesis), [number(a), number(b)], [1, 3])).toBeCloseTo(wanted, 12);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("the interval of a mean is about two standard errors wide on each side", () => {
  const coins = Array.from({ length: 2500 }, (_, i) => [i % 2]);
  const interval = centralInterval(resampledSums(coins).map(([heads]) => heads / coins.length));
  expect(interval).toEqual([expect.closeTo(0.4804, 2), expect.closeTo(0.5196, 2)]);
});

test("the gain in corpus BLEU counts clipped matches, and is the mean of each reference's where lengths agree", async () => {
  const sentence = fc.array(fc.constantFrom(..."abc"), { minLength: 7, maxLength: 7 });
  const matchesOf = (hypothesis, reference) =>
    [0.68, 0.48, 0.36, 0.27].reduce((sum, p, n) => sum + bleuCounts(hypothesis, [reference])[n] / p / 4, 0);
  await fc.assert(
    fc.property(sentence, sentence, sentence, (hypothesis, a, b) => {
      const number = ngramNumberer();
      const gainOf = corpusGain([number(a), number(b)], [1, 3]);
      const matches = (matchesOf(hypothesis, a) + 3 * matchesOf(hypothesis, b)) / 4;
      expect(gainOf(number(hypothesis)) - gainOf(number([..."zzzzzzz"]))).toBeCloseTo(matches, 10);
    }),
    { seed: 1, numRuns: 300 },
  );
});
