import { cappedScore, measure, normalised, treeKernel, wordSimilarity, type Decays } from "./kernel.ts";
import { kernelTree, type Vocabulary } from "./kernelTree.ts";
import type { Token } from "./token.ts";

/** What two words, one of each sentence, add to the score: the worth of the shared fragments that they top. */
export interface Match {
  /** Token indices, from 0. */
  a: number;
  b: number;
  /** The sum of the three node pairs below. */
  contribution: number;
  relation: number;
  tag: number;
  leaf: number;
  sim: number;
}

export interface TreeMatch {
  a: Token[];
  b: Token[];
  dpts: number;
  /** K(A, B), K(A, A) and K(B, B). */
  raw: number;
  selfA: number;
  selfB: number;
  /** The contribution of token `i` of `a` with token `j` of `b`. The table adds up to DPTS before its cap at 1. */
  tokenPairs: number[][];
  /** The pairs that contribute, largest first. */
  matches: Match[];
}

/** Scores two parses and shares the score out among their word pairs. */
export function matchTrees(a: Token[], b: Token[], vocabulary: Vocabulary, decays: Decays): TreeMatch {
  const { tree: treeA, self: selfA } = measure(kernelTree(a, vocabulary), decays);
  const { tree: treeB, self: selfB } = measure(kernelTree(b, vocabulary), decays);
  const tokenPairs = a.map(() => b.map(() => 0));
  const matches: Match[] = [];
  const raw = treeKernel(treeA, treeB, decays, (i, j, ...nodePairs) => {
    const [relation, tag, leaf] = nodePairs.map((value) => normalised(value, selfA, selfB));
    const contribution = relation + tag + leaf;
    if (contribution === 0) return;
    const [x, y] = [treeA[i], treeB[j]];
    tokenPairs[x.token][y.token] = contribution;
    matches.push({ a: x.token, b: y.token, contribution, relation, tag, leaf, sim: wordSimilarity(x, y) });
  });
  matches.sort((x, y) => y.contribution - x.contribution);
  return { a, b, dpts: cappedScore(raw, selfA, selfB), raw, selfA, selfB, tokenPairs, matches };
}

const COVERED_SHARE = 0.95;
const MAX_LEADING = 100;

/** The largest matches, until they cover 95% of the score or number 100, and what the others come to. */
export function leadingMatches(matches: Match[]): { leading: Match[]; others: number; remainder: number } {
  const sum = (list: Match[]) => list.reduce((total, match) => total + match.contribution, 0);
  const goal = COVERED_SHARE * sum(matches);
  let count = 0;
  for (let covered = 0; covered < goal && count < MAX_LEADING; count++) covered += matches[count].contribution;
  return { leading: matches.slice(0, count), others: matches.length - count, remainder: sum(matches.slice(count)) };
}
