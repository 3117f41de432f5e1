import { atomsOf, bestClass, Features, scoreBuffer, templateList, type Teacher, type Weights } from "./features.ts";
import { wordAt, type Word } from "./lexicon.ts";
import { NO_TAG, RELATIONS, UPOS_OF_TAG } from "./tags.ts";
import type { Skeleton } from "./transitions.ts";

// d is the dependant and h its head; `first` is a word's first dependant; `before` and `after` are d's siblings.
// prettier-ignore
const features = new Features(
  [
    ...atomsOf(["d", "h", "first", "hFirst", "before", "after", "grand"], ["word", "tag", "cluster"]),
    "side", "distance", "d.children", "h.children", "between", "taken", "lastRelation", "marker", "previous", "next",
  ],
  templateList(`
    d.tag side, d.word side, d.cluster d.tag, d.tag h.tag side, d.word h.tag side, d.tag h.word side, d.word h.word,
    d.cluster h.tag side, d.tag h.cluster side, d.tag h.tag distance, d.tag h.tag first.tag side,
    d.tag h.tag first.word, d.tag h.word first.tag, d.word first.word, d.tag d.children side, d.tag h.tag marker side,
    d.tag h.children side, d.tag h.tag between side, d.word between, d.tag taken side, d.tag h.tag lastRelation side,
    d.tag h.tag after.tag side, d.tag h.word after.tag side, d.word after.word, d.tag before.word side,
    d.tag h.tag grand.tag side, d.tag h.tag hFirst.word side, d.tag h.tag previous next`),
);
const scores = scoreBuffer(RELATIONS.length);

/**
 * Names each arc of a finished tree, left to right, so that it can see a word's dependants and siblings.
 * Returns indices into RELATIONS, and -1 for the root.
 */
export function labelArcs(weights: Weights, words: Word[], { tags, heads }: Skeleton, teacher?: Teacher): number[] {
  const { values, at } = features;
  const children = words.map((): number[] => []);
  const childTags = words.map(() => 0);
  const takenRelations = words.map(() => 0);
  const lastPreposition = words.map(() => -1);
  heads.forEach((head, token) => {
    if (head < 0) return;
    children[head].push(token);
    childTags[head] |= 1 << tags[token];
    if (UPOS_OF_TAG[tags[token]] === "ADP") lastPreposition[head] = token;
  });

  const tagAt = (token: number) => (token >= 0 && token < tags.length ? tags[token] : NO_TAG);
  const itemAt = (list: number[], index: number) => (index >= 0 && index < list.length ? list[index] : -1);
  const describe = (first: number, token: number) => {
    const word = wordAt(words, token);
    values[first] = word.id;
    values[first + 1] = tagAt(token);
    values[first + 2] = word.cluster;
  };

  const relations = words.map(() => -1);
  heads.forEach((head, token) => {
    if (head < 0) return;
    const siblings = children[head];
    const place = siblings.indexOf(token);
    let between = 0;
    for (const other of siblings) if ((other - token) * (other - head) < 0) between |= 1 << tags[other];
    // A preposition that hangs from the head tells "what city was he born in" from "what city did he found".
    const stranded = token < head && lastPreposition[head] > head;

    describe(at["d.word"], token);
    describe(at["h.word"], head);
    describe(at["first.word"], itemAt(children[token], 0));
    describe(at["hFirst.word"], siblings[0]);
    describe(at["before.word"], itemAt(siblings, place - 1));
    describe(at["after.word"], itemAt(siblings, place + 1));
    describe(at["grand.word"], heads[head]);
    values[at.side] = token < head ? 0 : 1;
    values[at.distance] = Math.max(-4, Math.min(4, token - head));
    values[at["d.children"]] = childTags[token];
    values[at["h.children"]] = childTags[head];
    values[at.between] = between;
    values[at.taken] = takenRelations[head];
    values[at.lastRelation] = place > 0 ? relations[siblings[place - 1]] : -1;
    values[at.marker] = (lastPreposition[token] >= 0 ? 1 : 0) + (stranded ? 2 : 0) + (place === 0 ? 4 : 0);
    values[at.previous] = tagAt(token - 1);
    values[at.next] = tagAt(token + 1);
    features.score(weights, scores);

    const best = bestClass(scores, RELATIONS.length);
    relations[token] = teacher ? teacher(token, features.slots, scores, best) : best;
    takenRelations[head] |= 1 << relations[token];
  });
  return relations;
}
