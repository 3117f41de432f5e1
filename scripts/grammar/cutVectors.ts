// Cuts the kernel's word vectors and word weights: node scripts/grammar/cutVectors.ts SIMPLEQUESTIONS_TRAINING_FILE
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { openData } from "../../src/data/openData.ts";
import { VECTORS_FILE, WordVectors, writeVectors } from "../../src/grammar/vectors.ts";
import { countWords, WORD_WEIGHTS_FILE, writeWordCounts } from "../../src/grammar/wordWeights.ts";
import { typeQuestion } from "../../src/text/goldTypes.ts";
import { loadGlove } from "./glove.ts";

const WORDS = 20_000;
/** A word that this many questions use is kept even if it is rare in GloVe's text. */
const MIN_QUESTIONS = 2;

function inEightBits(vector: number[]): number[] {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return vector.map((value) => Math.round(value * scale));
}

const file = process.argv[2];
const { rows } = await openData([{ name: basename(file), bytes: readFileSync(file) }]);
const wordCounts = countWords(rows.map((row) => typeQuestion(row.question!, row.entities[0].label, []).tokens));

const glove = loadGlove();
const candidates = [...glove.keys()].filter((word) => /^\p{L}/u.test(word));
const inQuestions = candidates.filter((word) => (wordCounts.counts.get(word) ?? 0) >= MIN_QUESTIONS);
const words = [...new Set([...inQuestions, ...candidates])].slice(0, WORDS).sort();
const table = Int8Array.from(words.flatMap((word) => inEightBits(glove.get(word)!)));

writeFileSync(`public/${VECTORS_FILE}`, writeVectors(new WordVectors(words, table)));
writeFileSync(`public/${WORD_WEIGHTS_FILE}`, writeWordCounts(wordCounts));
console.log(`Cut ${words.length} vectors, and counted ${wordCounts.counts.size} words in ${rows.length} questions.`);
