/** Each lies in 0..1, and falls as rows are added: compare them on the same rows only. */
export interface Diversity {
  /** Different words over all words (Li et al. 2016). */
  distinct1: number;
  /** Different word pairs over all word pairs. */
  distinct2: number;
  /** Different questions over all questions. */
  distinctQuestions: number;
}

const distinctShare = (items: string[]): number => new Set(items).size / Math.max(1, items.length);

const pairsOf = (tokens: string[]): string[] => tokens.slice(1).map((token, i) => `${tokens[i]} ${token}`);

export function diversity(questions: string[][]): Diversity {
  return {
    distinct1: distinctShare(questions.flat()),
    distinct2: distinctShare(questions.flatMap(pairsOf)),
    distinctQuestions: distinctShare(questions.map((tokens) => tokens.join(" "))),
  };
}
