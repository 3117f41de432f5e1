import { unitVector } from "../vectors.ts";

export const vocabularyOf = (weights, vectors) => ({
  weight: (word) => weights[word],
  vector: (word) => vectors[word] && unitVector(vectors[word]),
});
