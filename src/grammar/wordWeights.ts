import { strFromU8, strToU8 } from "fflate";
import { readArchive, writeArchive } from "./archive.ts";

export const WORD_WEIGHTS_FILE = "models/word-weights.bin";

/** In how many of a corpus's questions each word occurs. */
export interface WordCounts {
  questions: number;
  counts: Map<string, number>;
}

export function countWords(corpus: readonly (readonly string[])[]): WordCounts {
  const counts = new Map<string, number>();
  for (const question of corpus) {
    for (const word of new Set(question.map((form) => form.toLowerCase())))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return { questions: corpus.length, counts };
}

/** Inverse document frequency, never under 1: scaled down to 0..1, a wrong verb would cost as little as a paraphrase. */
export function wordWeight({ questions, counts }: WordCounts, word: string): number {
  return Math.max(1, Math.log((questions + 1) / ((counts.get(word) ?? 0) + 1)));
}

export function writeWordCounts({ questions, counts }: WordCounts): Uint8Array {
  return writeArchive({ counts: strToU8(JSON.stringify({ questions, counts: [...counts].sort() })) });
}

export function readWordCounts(bytes: Uint8Array): WordCounts {
  const { questions, counts } = JSON.parse(strFromU8(readArchive(bytes).counts));
  return { questions, counts: new Map(counts) };
}
