const ORDERS = [1, 2, 3, 4];

// pycocoevalcap's guards against dividing by zero. They are part of the published definition.
const TINY = 1e-15;
const SMALL = 1e-9;

function countNgrams(tokens: string[], n: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let start = 0; start + n <= tokens.length; start++) {
    let ngram = tokens[start];
    for (let i = 1; i < n; i++) ngram += ` ${tokens[start + i]}`;
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

/** The hypothesis's n-grams, each counted at most as often as it occurs in one reference. */
function correctNgrams(hypothesis: string[], references: string[][], n: number): number {
  const referenceCounts = references.map((reference) => countNgrams(reference, n));
  let correct = 0;
  for (const [ngram, count] of countNgrams(hypothesis, n)) {
    let most = 0;
    for (const counts of referenceCounts) most = Math.max(most, counts.get(ngram) ?? 0);
    correct += Math.min(count, most);
  }
  return correct;
}

const guessedNgrams = (hypothesis: string[], n: number) => Math.max(0, hypothesis.length - n + 1);

/** The reference length closest to the hypothesis's; of two, the shorter. */
function closestLength(hypothesis: string[], references: string[][]): number {
  const distance = (length: number) => Math.abs(length - hypothesis.length);
  const lengths = references.map((reference) => reference.length);
  return lengths.sort((a, b) => distance(a) - distance(b) || a - b)[0] ?? 0;
}

/** `product` is that of the four precisions. */
function combine(product: number, lengthRatio: number): number {
  const brevityPenalty = lengthRatio < 1 ? Math.exp(1 - 1 / lengthRatio) : 1;
  return brevityPenalty * Math.sqrt(Math.sqrt(product));
}

/** What a row adds to corpus BLEU: its matches and its guesses of each order, its length, and its reference's. */
export function bleuCounts(hypothesis: string[], references: string[][]): number[] {
  return [
    ...ORDERS.map((n) => correctNgrams(hypothesis, references, n)),
    ...ORDERS.map((n) => guessedNgrams(hypothesis, n)),
    hypothesis.length,
    closestLength(hypothesis, references),
  ];
}

export function bleuOfCounts(rows: number[][]): number {
  const sums = new Float64Array(2 * ORDERS.length + 2);
  for (const counts of rows) for (let i = 0; i < sums.length; i++) sums[i] += counts[i];
  const precisions = ORDERS.map((_, i) => (sums[i] + TINY) / (sums[ORDERS.length + i] + SMALL));
  const product = precisions.reduce((a, b) => a * b);
  return combine(product, (sums.at(-2)! + TINY) / (sums.at(-1)! + SMALL));
}

/** BLEU-4 over all rows at once (Papineni et al. 2002), as pycocoevalcap computes it. */
export function corpusBleu(hypotheses: string[][], references: string[][][]): number {
  return bleuOfCounts(hypotheses.map((hypothesis, row) => bleuCounts(hypothesis, references[row])));
}

/** Sentence BLEU from the matches of each order, with one added to the counts above unigrams (Lin and Och 2004). */
export function smoothedBleu(correct: number[], length: number, referenceLength: number): number {
  if (length === 0) return 0;
  let product = correct[0] / length;
  for (let n = 2; n <= correct.length; n++) product *= (correct[n - 1] + 1) / (Math.max(0, length - n + 1) + 1);
  return combine(product, length / referenceLength);
}

/** BLEU-4 of one row. */
export function sentenceBleu(
  hypothesis: string[],
  references: string[][],
  { brevityPenalty = true }: { brevityPenalty?: boolean } = {},
): number {
  const correct = ORDERS.map((n) => correctNgrams(hypothesis, references, n));
  return smoothedBleu(correct, hypothesis.length, brevityPenalty ? closestLength(hypothesis, references) : 0);
}
