import { OWN_TAG, type KernelTree, type WordNodes } from "./kernelTree.ts";
import { cosine } from "./vectors.ts";

export interface Decays {
  /** Charged for each level of a fragment. */
  mu: number;
  /** Charged for each child that a fragment skips. */
  lambda: number;
}

export const DEFAULT_DECAYS: Decays = { mu: 0.6, lambda: 0.4 };

/** D for the relation, tag and leaf nodes of word `i` of one tree and word `j` of the other. */
export type Attribute = (i: number, j: number, relation: number, tag: number, leaf: number) => void;

export function wordSimilarity(a: WordNodes, b: WordNodes): number {
  if (a.word === b.word) return 1;
  return a.vector && b.vector ? Math.max(0, cosine(a.vector, b.vector)) : 0;
}

/**
 * The ACVT kernel (Quan et al. 2019), a partial tree kernel with soft leaves: the sum of D over all pairs of nodes.
 *
 *   D(a, b) = weight(a) weight(b) sim(a, b)    for two leaves
 *           = mu (lambda^2 + S(a, b))          for two inner nodes of the same kind and label, and otherwise 0
 */
export function treeKernel(a: KernelTree, b: KernelTree, { mu, lambda }: Decays, attribute?: Attribute): number {
  const relationPairs = new Array<number>(a.length * b.length).fill(0);

  // S: over all pairs of equally long child subsequences, the product of D, times lambda for each child skipped.
  function sharedSubsequences(x: WordNodes, y: WordNodes, tagPair: number): number {
    const endingBy = new Array<number>(y.children.length).fill(0);
    let sum = 0;
    for (const i of x.children) {
      let row = 0;
      let diagonal = 0;
      for (let column = 0; column < y.children.length; column++) {
        const j = y.children[column];
        const pair = i !== OWN_TAG && j !== OWN_TAG ? relationPairs[i * b.length + j] : i === j ? tagPair : 0;
        const endingHere = pair * (1 + diagonal);
        sum += endingHere;
        row = endingHere + lambda * row;
        diagonal = endingBy[column];
        endingBy[column] = row + lambda * diagonal;
      }
    }
    return sum;
  }

  let total = 0;
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      const x = a[i];
      const y = b[j];
      const leaf = x.weight * y.weight * wordSimilarity(x, y);
      const tag = x.tag === y.tag ? mu * (lambda * lambda + leaf) : 0;
      const relation = x.relation === y.relation ? mu * (lambda * lambda + sharedSubsequences(x, y, tag)) : 0;
      relationPairs[i * b.length + j] = relation;
      total += relation + tag + leaf;
      attribute?.(i, j, relation, tag, leaf);
    }
  }
  return total;
}

/** Leaves room below the largest float64 for a kernel between two trees. */
const MAX_SELF_KERNEL = 1e280;

export interface MeasuredTree {
  tree: KernelTree;
  /** K(A, A). */
  self: number;
}

/** Weights multiply within a fragment, so some 170 rare words overflow. Such a tree's weights are halved until it fits. */
export function measure(tree: KernelTree, decays: Decays): MeasuredTree {
  const self = treeKernel(tree, tree, decays);
  if (self < MAX_SELF_KERNEL) return { tree, self };
  return measure(
    tree.map((nodes) => ({ ...nodes, weight: nodes.weight / 2 })),
    decays,
  );
}

/** A share of K(A, B), divided by sqrt(K(A, A) K(B, B)). The roots are taken apart, as the product could overflow. */
export function normalised(value: number, selfA: number, selfB: number): number {
  if (selfA === 0 || selfB === 0) return 0;
  return value / (selfA === selfB ? selfA : Math.sqrt(selfA) * Math.sqrt(selfB));
}

/** DPTS. Clipped cosines are not quite a kernel, so the ratio can pass 1. */
export const cappedScore = (value: number, selfA: number, selfB: number) =>
  Math.min(1, normalised(value, selfA, selfB));
