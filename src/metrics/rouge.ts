/** How much more recall counts than precision. */
const BETA = 1.2;

function longestCommonSubsequence(a: string[], b: string[]): number {
  const lengths = new Uint32Array(b.length + 1);
  for (const token of a) {
    let diagonal = 0;
    for (let j = 1; j <= b.length; j++) {
      const above = lengths[j];
      lengths[j] = token === b[j - 1] ? diagonal + 1 : Math.max(above, lengths[j - 1]);
      diagonal = above;
    }
  }
  return lengths[b.length];
}

/** ROUGE-L (Lin 2004) as pycocoevalcap computes it: precision and recall each take their own best reference. */
export function rougeL(hypothesis: string[], references: string[][]): number {
  let precision = 0;
  let recall = 0;
  for (const reference of references) {
    const shared = longestCommonSubsequence(hypothesis, reference);
    if (shared === 0) continue;
    precision = Math.max(precision, shared / hypothesis.length);
    recall = Math.max(recall, shared / reference.length);
  }
  return precision === 0 ? 0 : ((1 + BETA ** 2) * precision * recall) / (recall + BETA ** 2 * precision);
}

/** The mean over rows. */
export function corpusRougeL(hypotheses: string[][], references: string[][][]): number {
  const sum = hypotheses.reduce((total, hypothesis, row) => total + rougeL(hypothesis, references[row]), 0);
  return sum / Math.max(1, hypotheses.length);
}
