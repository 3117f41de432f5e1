import { atomsOf, bestClass, Features, scoreBuffer, templateList, type Teacher, type Weights } from "./features.ts";
import { wordAt, type Word } from "./lexicon.ts";
import { NO_TAG, PROPER_NOUN, TAGS, UPOS_OF_TAG } from "./tags.ts";

/** A tag that the parser may choose, and how far behind the best one it scored (0 for the best, then 1 to 8). */
export interface Candidate {
  tag: number;
  doubt: number;
}

/** Tags further than this behind the best are not offered to the parser. In the units of the 8-bit weights. */
const MAX_SCORE_GAP = 64;
const MAX_CANDIDATES = 3;

const WINDOW = ["p2", "p1", "w", "n1", "n2"] as const;
// prettier-ignore
const features = new Features(
  [
    ...atomsOf(WINDOW, ["word", "cluster", "usual", "rival"]),
    "shape", "prefix", "suffix1", "suffix2", "suffix3", "suffix4", "p1.suffix", "n1.suffix",
    "p1.tag", "p2.tag", "lastVerb", "verbsAhead", "first",
  ],
  templateList(`
    w.word, w.cluster, w.usual w.rival, shape, prefix, suffix1 w.usual, suffix2, suffix3, suffix4,
    p1.tag, p1.tag p2.tag, p1.tag w.word, p1.tag w.usual w.rival, p1.tag suffix2, p1.tag w.usual n1.usual,
    p1.word, p1.cluster, p1.suffix, p2.word, p1.word w.word, p1.word w.usual,
    n1.word, n1.cluster, n1.suffix, n1.usual n1.rival, n2.word, w.word n1.word, w.word n1.usual, w.usual n1.word,
    w.word n1.usual n2.usual, w.usual n1.usual n2.usual, w.word p1.tag n1.usual,
    lastVerb p1.tag w.usual, lastVerb verbsAhead w.usual w.rival, w.word lastVerb, w.word verbsAhead,
    first lastVerb verbsAhead p1.tag`),
);
const scores = scoreBuffer(TAGS.length);
const IS_VERB = UPOS_OF_TAG.map((upos) => upos === "VERB" || upos === "AUX");

/** For each word, the usual tag of the next word that is usually a verb. */
export function verbsAhead(words: Word[]): number[] {
  const ahead = words.map(() => 0);
  for (let i = words.length - 2; i >= 0; i--) {
    const { usualTag } = words[i + 1];
    ahead[i] = usualTag > 0 && IS_VERB[usualTag - 1] ? usualTag : ahead[i + 1];
  }
  return ahead;
}

function candidates(best: number): Candidate[] {
  const found = [{ tag: best, doubt: 0 }];
  for (let tag = 0; tag < TAGS.length; tag++) {
    const gap = scores[best] - scores[tag];
    if (tag !== best && gap < MAX_SCORE_GAP) found.push({ tag, doubt: 1 + Math.floor((8 * gap) / MAX_SCORE_GAP) });
  }
  return found.length > 2 ? found.sort((a, b) => a.doubt - b.doubt).slice(0, MAX_CANDIDATES) : found;
}

/** The likely tags of each word, best first, from one pass left to right. `names` marks the fixed proper nouns. */
export function proposeTags(weights: Weights, words: Word[], names: boolean[], teacher?: Teacher): Candidate[][] {
  const { values, at } = features;
  const ahead = verbsAhead(words);
  let previous = NO_TAG;
  let beforePrevious = NO_TAG;
  let lastVerb = NO_TAG;
  return words.map((word, i) => {
    let found: Candidate[];
    if (names[i]) found = [{ tag: PROPER_NOUN, doubt: 0 }];
    else {
      for (let place = 0; place < WINDOW.length; place++) {
        const near = wordAt(words, i + place - 2);
        values[4 * place] = near.id;
        values[4 * place + 1] = near.cluster;
        values[4 * place + 2] = near.usualTag;
        values[4 * place + 3] = near.rivalTag;
      }
      values[at.shape] = word.shape;
      values[at.prefix] = word.prefix;
      values[at.suffix1] = word.suffix1;
      values[at.suffix2] = word.suffix2;
      values[at.suffix3] = word.suffix3;
      values[at.suffix4] = word.suffix4;
      values[at["p1.suffix"]] = wordAt(words, i - 1).suffix3;
      values[at["n1.suffix"]] = wordAt(words, i + 1).suffix3;
      values[at["p1.tag"]] = previous;
      values[at["p2.tag"]] = beforePrevious;
      values[at.lastVerb] = lastVerb;
      values[at.verbsAhead] = ahead[i];
      values[at.first] = words[0].usualTag;
      features.score(weights, scores);
      const best = bestClass(scores, TAGS.length);
      found = teacher ? [{ tag: teacher(i, features.slots, scores, best), doubt: 0 }] : candidates(best);
    }
    beforePrevious = previous;
    previous = found[0].tag;
    if (IS_VERB[previous]) lastVerb = previous;
    return found;
  });
}
