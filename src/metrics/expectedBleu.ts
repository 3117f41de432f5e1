import { smoothedBleu } from "./bleu.ts";

const ORDERS = 4;

/** A sentence as the sorted numbers of its n-grams. A number's lowest two bits hold its order. */
export interface Ngrams {
  length: number;
  numbers: Int32Array;
}

/** Numbers n-grams, so that many sentences can be compared with each other quickly. Use one for all of them. */
export function ngramNumberer(): (tokens: readonly string[]) => Ngrams {
  const wordNumbers = new Map<string, number>();
  const ngramNumbers = new Map<number, number>();
  function numberOf<Key>(numbers: Map<Key, number>, key: Key): number {
    return numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
  }
  return (tokens) => {
    const words = tokens.map((token) => numberOf(wordNumbers, token));
    const numbers: number[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let order = 0, prefix = 0; order < ORDERS && start + order < words.length; order++) {
        const word = words[start + order];
        // Cantor's pairing, which stays a small integer while the numbers do.
        prefix = numberOf(ngramNumbers, ((prefix + word) * (prefix + word + 1)) / 2 + word);
        numbers.push(ORDERS * prefix + order);
      }
    }
    return { length: words.length, numbers: new Int32Array(numbers).sort() };
  };
}

function bleuAgainst(hypothesis: Ngrams, reference: Ngrams): number {
  const [a, b] = [hypothesis.numbers, reference.numbers];
  const correct = [0, 0, 0, 0];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) correct[a[i] % ORDERS]++;
    const difference = a[i] - b[j];
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return smoothedBleu(correct, hypothesis.length, reference.length);
}

/** The weighted mean of sentence BLEU against each reference. */
export function expectedBleu(hypothesis: Ngrams, references: Ngrams[], weights: number[]): number {
  let [sum, total] = [0, 0];
  for (let k = 0; k < references.length; k++) {
    sum += weights[k] * bleuAgainst(hypothesis, references[k]);
    total += weights[k];
  }
  return sum / total;
}

/** Corpus BLEU gains most from a match of an order whose precision is low. These are typical of questions. */
const PRECISIONS = [0.68, 0.48, 0.36, 0.27];
// Chosen on both validation splits.
/** Times the expected length: longer questions are more formulaic, so a word must earn more. */
const WORD_COST = 0.04;
/** For each word off the expected length. */
const LENGTH_COST = 0.2;
const MOST_REPEATS = 1024;

/** Calls `visit` for each n-gram, with a key that tells its repeats apart, as clipping needs. */
function eachNgram({ numbers }: Ngrams, visit: (key: number, order: number) => void): void {
  for (let i = 0, repeat = 0; i < numbers.length; i++) {
    repeat = numbers[i] === numbers[i - 1] ? repeat + 1 : 0;
    visit(numbers[i] * MOST_REPEATS + repeat, numbers[i] % ORDERS);
  }
}

/**
 * A sentence's expected contribution to corpus BLEU, to first order. Mean sentence BLEU favours short questions,
 * which the corpus then pays for with its brevity penalty. This is also linear, so each reference is read only once.
 */
export function corpusGain(references: Ngrams[], weights: number[]): (hypothesis: Ngrams) => number {
  const total = weights.reduce((a, b) => a + b, 0);
  const chances = new Map<number, number>();
  let expectedLength = 0;
  references.forEach((reference, k) => {
    expectedLength += (reference.length * weights[k]) / total;
    eachNgram(reference, (key) => chances.set(key, (chances.get(key) ?? 0) + weights[k] / total));
  });
  return (hypothesis) => {
    let matches = 0;
    eachNgram(hypothesis, (key, order) => (matches += (chances.get(key) ?? 0) / PRECISIONS[order] / ORDERS));
    const { length } = hypothesis;
    return matches - WORD_COST * expectedLength * length - LENGTH_COST * Math.abs(length - expectedLength);
  };
}
