import { NAME, type Lexicon, type Word } from "../../src/grammar/parser/lexicon.ts";
import { lengthWithoutEnding } from "../../src/grammar/parser/parser.ts";
import { RELATIONS, STRANDED, TAGS } from "../../src/grammar/parser/tags.ts";
import type { Skeleton } from "../../src/grammar/parser/transitions.ts";
import { isQuestion, type Sentence } from "./treebanks.ts";

/** A sentence as the parser sees it, with a projective gold tree. */
export interface Example extends Skeleton {
  words: Word[];
  names: boolean[];
  relations: number[];
}

const COLLAPSED_SHARE = 0.25;
/** Hiding a word's identity now and then makes the model lean on its cluster and tags, as it must for a new word. */
const WORD_DROPOUT = 0.05;
const PERSONAL_PRONOUN = /^(he|she|it|they|you|him|them)$/i;

/** Leaves out words, passing their dependants to their heads. The root always stays. */
function without(sentence: Sentence, drop: (index: number) => boolean): Sentence {
  const kept = sentence.filter((token, i) => token.head === 0 || !drop(i));
  const position = (head: number): number =>
    head === 0 ? 0 : kept.indexOf(sentence[head - 1]) + 1 || position(sentence[head - 1].head);
  return kept.map((token) => ({ ...token, head: position(token.head) }));
}

/** Turns one name, or a question's pronoun, into the stand-in that the reward's questions have for their subject. */
function collapseName(sentence: Sentence, random: () => number): Sentence {
  const isPart = ({ upos, deprel }: Sentence[number]) => upos === "PROPN" && /flat|compound/.test(deprel);
  const choices = sentence.filter((token) =>
    token.upos === "PROPN" ? !isPart(token) : isQuestion(sentence) && PERSONAL_PRONOUN.test(token.form),
  );
  if (choices.length === 0) return sentence;
  const name = choices[Math.floor(random() * choices.length)];
  const renamed = sentence.map((token) => (token === name ? { ...token, form: NAME, tag: "PROPN" } : token));
  return without(renamed, (i) => isPart(sentence[i]) && sentence[sentence[i].head - 1] === name);
}

/** Lifts each arc that crosses another to its head's head (Nivre and Nilsson 2005). Returns the words that moved. */
function makeProjective(heads: number[]): Set<number> {
  const isUnder = (token: number, head: number): boolean =>
    token === head || (token >= 0 && isUnder(heads[token], head));
  const crosses = (head: number, token: number) => {
    for (let i = Math.min(head, token) + 1; i < Math.max(head, token); i++) if (!isUnder(i, head)) return true;
    return false;
  };
  const lifted = new Set<number>();
  for (let token = heads.findIndex(crosses); token >= 0; token = heads.findIndex(crosses)) {
    heads[token] = heads[heads[token]];
    lifted.add(token);
  }
  return lifted;
}

export function makeExample(lexicon: Lexicon, original: Sentence, random: () => number): Example {
  const varied = random() < COLLAPSED_SHARE ? collapseName(original, random) : original;
  const length = lengthWithoutEnding(varied.map((token) => token.form));
  const sentence = without(varied, (i) => i >= length);
  const heads = sentence.map((token) => token.head - 1);
  const lifted = makeProjective(heads);
  return {
    words: sentence.map(({ form }) => {
      const word = lexicon.lookUp(form);
      return random() < WORD_DROPOUT ? { ...word, id: 0 } : word;
    }),
    names: sentence.map((token) => token.form === NAME),
    tags: sentence.map((token) => TAGS.indexOf(token.tag)),
    heads,
    // The few relations too rare to learn become "dep".
    relations: sentence.map(({ deprel }, i) =>
      Math.max(0, RELATIONS.indexOf(deprel === "case" && lifted.has(i) ? STRANDED : deprel)),
    ),
  };
}
