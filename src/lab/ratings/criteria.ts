/** What a rater is asked about each question, from 1 (not at all) to 5 (fully). */
export const CRITERIA = {
  naturalness: "would a person ask it this way?",
  diversity: "is its wording varied, and more than a formula?",
  correctness: "does it ask for this answer, by these facts?",
  relevance: "is it about these facts?",
  fluency: "is it grammatical and easy to read?",
};

export type Criterion = keyof typeof CRITERIA;

/** The criteria of each paper's human study. */
export const STUDIES = {
  ktg: ["naturalness", "diversity", "correctness"],
  joint: ["relevance", "fluency"],
} satisfies Record<string, Criterion[]>;

export type Study = keyof typeof STUDIES;
