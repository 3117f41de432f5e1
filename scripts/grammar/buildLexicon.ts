import { normalise, type LexiconTable } from "../../src/grammar/parser/lexicon.ts";
import { TAGS } from "../../src/grammar/parser/tags.ts";
import { shuffled, streamKey } from "../../src/random.ts";
import { DIMENSIONS, unit, type Glove } from "./glove.ts";
import type { Sentence } from "./treebanks.ts";

const CLUSTERS = 255;
const CLUSTERED_WORDS = 12_000;
/** A rarer word's own tags would give the tagger the answer in training, and nothing for a new word. */
const TRUSTED_COUNT = 8;

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addTo(target: number[], source: number[], factor: number): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

function nearest(centres: number[][], vector: number[]): number {
  const cosines = centres.map((centre) => dot(centre, vector));
  return cosines.indexOf(Math.max(...cosines));
}

/** Spherical k-means. */
function findCentres(vectors: number[][]): number[][] {
  let centres = shuffled(vectors, streamKey("centres")).slice(0, CLUSTERS);
  for (let round = 0; round < 8; round++) {
    const sums = centres.map((centre) => [...centre]);
    for (const vector of vectors) addTo(sums[nearest(centres, vector)], vector, 1);
    centres = sums.map(unit);
  }
  return centres;
}

function shares(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

/** A softmax regression from a word's vector and ending to the shares of its tags. */
function learnTagGuesser(glove: Glove, tagCounts: Map<string, number[]>): (word: string) => number[] {
  const endings = ["", "s", "ed", "ing", "ly", "er", "est", "al", "ion"];
  const inputOf = (word: string) => [...glove.get(word)!, ...endings.map((end) => (word.endsWith(end) ? 0.3 : 0))];
  const weights = TAGS.map(() => new Array<number>(DIMENSIONS + endings.length).fill(0));
  const guess = (input: number[]) => shares(weights.map((row) => Math.exp(dot(row, input))));
  const known = [...tagCounts].filter(([word]) => glove.has(word));
  for (let epoch = 0; epoch < 12; epoch++) {
    for (const [word, counts] of shuffled(known, streamKey("guesser", epoch))) {
      const input = inputOf(word);
      const guessed = guess(input);
      shares(counts).forEach((share, tag) => addTo(weights[tag], input, (share - guessed[tag]) / (1 + epoch / 3)));
    }
  }
  return (word) => guess(inputOf(word));
}

export function buildLexicon(glove: Glove, sentences: Sentence[]): LexiconTable {
  const tagCounts = new Map<string, number[]>();
  for (const { form, tag } of sentences.flat()) {
    const word = normalise(form);
    if (!tagCounts.has(word)) tagCounts.set(word, new Array<number>(TAGS.length).fill(0));
    tagCounts.get(word)![TAGS.indexOf(tag)]++;
  }
  const trusted = new Map([...tagCounts].filter(([, counts]) => counts.reduce((a, b) => a + b) >= TRUSTED_COUNT));
  const centres = findCentres([...glove.values()].slice(0, CLUSTERED_WORDS));
  const guessTags = learnTagGuesser(glove, tagCounts);

  const words = [...new Set([...glove.keys(), ...trusted.keys()])].filter((word) => word === normalise(word)).sort();
  const [clusters, usualTags, rivalTags] = [0, 1, 2].map(() => new Uint8Array(words.length));
  words.forEach((word, row) => {
    if (glove.has(word)) clusters[row] = 1 + nearest(centres, glove.get(word)!);
    const tagShares = trusted.has(word) ? shares(trusted.get(word)!) : guessTags(word);
    const [usual, rival] = TAGS.map((_, tag) => tag).sort((a, b) => tagShares[b] - tagShares[a]);
    const likelihood = [0.06, 0.25].filter((step) => tagShares[rival] > step).length;
    usualTags[row] = 1 + usual;
    rivalTags[row] = (likelihood && likelihood * TAGS.length + rival) + (trusted.has(word) ? 128 : 0);
  });
  return { words, clusters, usualTags, rivalTags };
}
