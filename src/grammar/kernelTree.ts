import type { WordVector } from "./vectors.ts";
import { mainRelation, type Token } from "./token.ts";

/** What the kernel asks about a lower-cased word. */
export interface Vocabulary {
  weight(word: string): number;
  vector(word: string): WordVector | undefined;
}

/** Stands for a word's own tag node among the children of its relation node. */
export const OWN_TAG = -1;

/** The three nodes that one word gives a kernel tree: a relation, over a tag, over a leaf. */
export interface WordNodes {
  /** The word's index in its sentence. */
  token: number;
  relation: string;
  /** The relation node's children in sentence order: OWN_TAG, and the dependants' indices in the tree. */
  children: number[];
  tag: string;
  word: string;
  weight: number;
  vector: WordVector | undefined;
}

/** A grammatical-relation-centred tree (Croce et al. 2011), dependants before their heads. */
export type KernelTree = WordNodes[];

export function kernelTree(tokens: readonly Token[], vocabulary: Vocabulary): KernelTree {
  const isHead = new Set(tokens.map((token) => token.head - 1));
  const tree: KernelTree = [];

  function add(token: number): number {
    const children: number[] = [];
    for (let other = 0; other < tokens.length; other++) {
      const { head, upos } = tokens[other];
      if (other === token) children.push(OWN_TAG);
      else if (head === token + 1 && (upos !== "PUNCT" || isHead.has(other))) children.push(add(other));
    }
    const { form, upos, deprel } = tokens[token];
    const word = form.toLowerCase();
    const [weight, vector] = [vocabulary.weight(word), vocabulary.vector(word)];
    return tree.push({ token, relation: mainRelation(deprel), children, tag: upos, word, weight, vector }) - 1;
  }

  if (tokens.length > 0) add(tokens.findIndex((token) => token.head === 0));
  return tree;
}
