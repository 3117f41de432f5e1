import { SUBJECT } from "../text/goldTypes.ts";
import { matchTrees, type TreeMatch } from "./attribution.ts";
import { cappedScore, DEFAULT_DECAYS, measure, treeKernel, type Decays, type MeasuredTree } from "./kernel.ts";
import { kernelTree, type Vocabulary } from "./kernelTree.ts";
import { Parser } from "./parser/parser.ts";
import { PARSER_FILE, readParser } from "./parser/parserFile.ts";
import { MAX_TOKENS, type Token } from "./token.ts";
import { readVectors, VECTORS_FILE, type WordVectors } from "./vectors.ts";
import { countWords, readWordCounts, WORD_WEIGHTS_FILE, wordWeight, type WordCounts } from "./wordWeights.ts";

type LoadAsset = (pathUnderPublic: string) => Promise<Uint8Array>;

/** Both methods take a question's tokens, with the subject collapsed to SUBJECT, and read the first MAX_TOKENS. */
export interface Scorer {
  /** The similarity of the two dependency trees, in 0..1; 0 if either question is empty. */
  dpts(a: readonly string[], b: readonly string[]): number;
  /** The same score, with both trees and what each pair of words adds to it. Plain data. */
  match(a: readonly string[], b: readonly string[], decays?: Decays): TreeMatch;
}

export interface Grammar {
  /** One tree for any tokens. SUBJECT is read as a proper noun. */
  parse(tokens: readonly string[]): Token[];
  /** Words are weighed by their rarity in `corpus`, or else in the SimpleQuestions training questions. */
  scorer(corpus?: readonly (readonly string[])[], options?: { cacheSize?: number }): Scorer;
  vectors: WordVectors;
}

/** Generated questions repeat a great deal once their subjects are collapsed. */
const CACHE_SIZE = 20_000;

function openScorer(parse: Grammar["parse"], vectors: WordVectors, counts: WordCounts, cacheSize: number): Scorer {
  const vocabulary: Vocabulary = { weight: (word) => wordWeight(counts, word), vector: (word) => vectors.vector(word) };
  const parseHead = (tokens: readonly string[]) => parse(tokens.slice(0, MAX_TOKENS));
  const cache = new Map<string, MeasuredTree>();

  function analyse(tokens: readonly string[]) {
    const key = tokens.join("\n");
    const known = cache.get(key);
    if (known) return known;
    const analysed = measure(kernelTree(parseHead(tokens), vocabulary), DEFAULT_DECAYS);
    cache.set(key, analysed);
    // The common questions are back within a few batches, so starting afresh costs less than keeping an order of use.
    if (cache.size > cacheSize) cache.clear();
    return analysed;
  }

  return {
    dpts(a, b) {
      if (a.length === 0 || b.length === 0) return 0;
      const [x, y] = [analyse(a), analyse(b)];
      return cappedScore(treeKernel(x.tree, y.tree, DEFAULT_DECAYS), x.self, y.self);
    },
    match: (a, b, decays = DEFAULT_DECAYS) => matchTrees(parseHead(a), parseHead(b), vocabulary, decays),
  };
}

/** The parser alone, for a caller that needs no vectors. */
export async function loadParser(loadAsset: LoadAsset): Promise<Grammar["parse"]> {
  const parser = new Parser(readParser(await loadAsset(PARSER_FILE)));
  return (tokens) => parser.parse(tokens, SUBJECT);
}

export async function loadGrammar(loadAsset: LoadAsset): Promise<Grammar> {
  const [parse, vectors, shippedCounts] = await Promise.all([
    loadParser(loadAsset),
    loadAsset(VECTORS_FILE).then(readVectors),
    loadAsset(WORD_WEIGHTS_FILE).then(readWordCounts),
  ]);
  return {
    parse,
    scorer: (corpus, { cacheSize = CACHE_SIZE } = {}) =>
      openScorer(parse, vectors, corpus ? countWords(corpus) : shippedCounts, cacheSize),
    vectors,
  };
}
