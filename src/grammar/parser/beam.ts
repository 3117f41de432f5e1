import { atomsOf, Features, scoreBuffer, templateList, type Weights } from "./features.ts";
import { wordAt, type Word } from "./lexicon.ts";
import { verbsAhead, type Candidate } from "./tagger.ts";
import { NO_TAG } from "./tags.ts";
import { LEFT, reduce, RIGHT, shift, SHIFT, START, type State } from "./transitions.ts";

const BEAM_WIDTH = 8;
/** A state this far behind the best hardly ever wins, so parsing drops it. Training keeps the whole beam. */
const HOPELESS = 70;

// s0 and s1 are the top of the stack, b0 to b2 the next words; l and r are outermost dependants.
// prettier-ignore
const moveFeatures = new Features(
  [
    ...atomsOf(["s0", "s1", "b0", "s0l", "s0r", "s1l", "s1r", "b1"], ["word", "tag"]),
    ...atomsOf(["s0", "s1"], ["cluster", "l2", "r2", "leftTags", "rightTags"]),
    "b0.cluster", "b2.tag", "s2.tag", "s3.tag", "distance", "gap", "beforeS0", "afterS1", "verbAhead", "s2.word",
  ],
  templateList(`
    s0.word, s0.word s0.tag, s1.word, s1.word s1.tag, b0.word b0.tag, s0.cluster s0.tag, s1.cluster s1.tag,
    s0.tag s1.tag, s0.word s1.word, s0.word s0.tag s1.tag, s0.tag s1.word s1.tag, s0.cluster s1.cluster,
    s0.cluster s0.tag s1.tag, s0.tag s1.cluster s1.tag,
    s0.tag b0.tag, s0.word b0.word, s0.word b0.tag, s0.tag b0.word, s0.tag b0.cluster, s0.cluster b0.tag,
    s0.tag s1.tag b0.tag, s0.word s1.tag b0.tag, s0.tag s1.word b0.tag, s0.tag s1.tag b0.word,
    s0.tag b0.tag b1.tag, s0.word b0.tag b1.tag, s0.tag b0.word b1.tag, s0.tag b0.tag b1.word,
    s0.tag b0.tag b1.tag b2.tag, s0.tag s1.tag b0.tag b1.tag,
    s0.tag s1.tag s2.tag, s0.tag s1.word s2.tag, s0.word s1.tag s2.tag, s0.tag s1.tag s2.tag b0.tag,
    s0.tag s1.tag s2.tag s3.tag,
    s0.tag s1.tag s0l.tag, s0.tag s1.tag s0r.tag, s0.tag s1.tag s1l.tag, s0.tag s1.tag s1r.tag,
    s0.tag s1.tag s0l.word, s0.tag s1.tag s1l.word, s0.tag s1.tag s1r.word, s0.tag s0r.word,
    s1.word s0.tag s0l.tag, s1.word s0l.word, s1.cluster s0l.word, s0.word s1.tag s0l.word, s0.cluster s1.tag s0l.word,
    s0.word s1.tag s0l.tag, s1.word s0.tag s1r.tag, s0.tag s1.tag s0l.tag s1l.tag, s0.tag s1.tag s0l.tag s1r.tag,
    s0.tag s0l.tag s0.l2 s1.tag, s0.tag s0r.tag s0.r2, s1.tag s1l.tag s1.l2, s1.tag s1r.tag s1.r2 s0.tag,
    s0.tag s0.leftTags s1.tag, s0.tag s0.rightTags, s1.tag s1.leftTags s0.tag, s1.tag s1.rightTags s0.tag,
    s0.word s0.leftTags, s1.word s1.rightTags, s0.tag s0l.tag b0.tag, s0.tag s0r.tag b0.word,
    s0.tag s1.tag distance, s0.word distance, s1.word distance, s0.tag b0.tag gap,
    s0.tag s1.tag beforeS0 afterS1, s0.tag s1.tag verbAhead s2.tag, s0.tag s1.word verbAhead s0.leftTags,
    s0.tag s1.tag s2.word, s0.tag s0.leftTags s1.tag s1.leftTags, s0.tag s0l.word s0.l2 s1.tag, s0.tag s0.leftTags s1.word`),
);

const tagFeatures = new Features(
  ["tag", "best", "doubt", "word", "s0.tag", "s1.tag", "b1.tag"],
  templateList(`doubt, doubt tag, tag best, tag word, tag s0.tag b1.tag, tag s0.tag s1.tag`),
);

const moveScores = scoreBuffer(SHIFT + 1);
const tagScores = scoreBuffer(1);
const bucket = (distance: number) => (distance < 5 ? distance : distance < 8 ? 5 : distance < 13 ? 6 : 7);

/** Scores the moves over one sentence. Tags are chosen together with arcs (Bohnet and Nivre 2012). */
export class Search {
  private readonly weights: Weights;
  private readonly words: Word[];
  private readonly candidates: Candidate[][];
  private readonly verbsAhead: number[];

  constructor(weights: Weights, words: Word[], candidates: Candidate[][]) {
    this.weights = weights;
    this.words = words;
    this.candidates = candidates;
    this.verbsAhead = verbsAhead(words);
  }

  /** The best states one move on from `beam`, best first. */
  advance(beam: State[]): State[] {
    const kept: State[] = [];
    let floor = -Infinity;
    for (const from of beam) {
      const shifts = from.next < this.words.length ? this.candidates[from.next].length : 0;
      this.scoreMoves(from);
      for (let move = from.below === START ? SHIFT : LEFT; move < SHIFT + shifts; move++) {
        const score = this.scoreAfter(from, move);
        if (score <= floor) continue;
        let place = Math.min(kept.length, BEAM_WIDTH - 1);
        for (; place > 0 && kept[place - 1].score < score; place--) kept[place] = kept[place - 1];
        kept[place] = this.apply(from, move, score);
        if (kept.length === BEAM_WIDTH) floor = kept[BEAM_WIDTH - 1].score;
      }
    }
    return kept;
  }

  best(): State {
    let beam = [START];
    for (let step = 0; step < 2 * this.words.length - 1; step++) {
      beam = this.advance(beam);
      while (beam[beam.length - 1].score < beam[0].score - HOPELESS) beam.pop();
    }
    return beam[0];
  }

  /** Makes one given move, and shows `visit` the weights that score it. */
  follow(from: State, move: number, visit?: (slots: Int32Array, offset: number) => void): State {
    this.scoreMoves(from);
    const to = this.apply(from, move, this.scoreAfter(from, move));
    visit?.(moveFeatures.slots, Math.min(move, SHIFT));
    if (this.choosesTag(from, move)) visit?.(tagFeatures.slots, 0);
    return to;
  }

  private apply(from: State, move: number, score: number): State {
    if (move < SHIFT) return reduce(from, move, score);
    return shift(from, move, this.candidates[from.next][move - SHIFT].tag, score);
  }

  private choosesTag(from: State, move: number): boolean {
    return move > RIGHT && this.candidates[from.next].length > 1;
  }

  private likelyTag(token: number): number {
    return token >= 0 && token < this.words.length ? this.candidates[token][0].tag : NO_TAG;
  }

  /** Needs `scoreMoves(from)` first. */
  private scoreAfter(from: State, move: number): number {
    const score = from.score + moveScores[Math.min(move, SHIFT)];
    if (!this.choosesTag(from, move)) return score;
    const { values, at } = tagFeatures;
    const candidate = this.candidates[from.next][move - SHIFT];
    values[at.tag] = candidate.tag;
    values[at.best] = this.likelyTag(from.next);
    values[at.doubt] = candidate.doubt;
    values[at.word] = this.words[from.next].id;
    values[at["s0.tag"]] = from.tag;
    values[at["s1.tag"]] = from.below.tag;
    values[at["b1.tag"]] = this.likelyTag(from.next + 1);
    tagFeatures.score(this.weights, tagScores);
    return score + tagScores[0];
  }

  private scoreMoves(s0: State): void {
    const { values, at } = moveFeatures;
    const { words } = this;
    const { below: s1, next } = s0;
    this.describe(at["s0.word"], s0.token, s0.tag);
    this.describe(at["s1.word"], s1.token, s1.tag);
    this.describe(at["b0.word"], next, this.likelyTag(next));
    this.describe(at["b1.word"], next + 1, this.likelyTag(next + 1));
    this.describe(at["s0l.word"], s0.left.token, s0.left.tag);
    this.describe(at["s0r.word"], s0.right.token, s0.right.tag);
    this.describe(at["s1l.word"], s1.left.token, s1.left.tag);
    this.describe(at["s1r.word"], s1.right.token, s1.right.tag);
    this.describeSubtree(at["s0.cluster"], s0);
    this.describeSubtree(at["s1.cluster"], s1);
    values[at["b0.cluster"]] = wordAt(words, next).cluster;
    values[at["b2.tag"]] = this.likelyTag(next + 2);
    values[at["s2.tag"]] = s1.below.tag;
    values[at["s3.tag"]] = s1.below.below.tag;
    values[at.distance] = bucket(s0.token - s1.token);
    values[at.gap] = bucket(next - s0.token);
    values[at.beforeS0] = this.likelyTag(s0.token - 1);
    values[at.afterS1] = this.likelyTag(s1.token + 1);
    values[at.verbAhead] = this.verbsAhead[Math.max(0, next - 1)];
    values[at["s2.word"]] = wordAt(words, s1.below.token).id;
    moveFeatures.score(this.weights, moveScores);
  }

  private describe(first: number, token: number, tag: number): void {
    moveFeatures.values[first] = wordAt(this.words, token).id;
    moveFeatures.values[first + 1] = tag;
  }

  private describeSubtree(first: number, top: State): void {
    const { values } = moveFeatures;
    values[first] = wordAt(this.words, top.token).cluster;
    values[first + 1] = top.left2.tag;
    values[first + 2] = top.right2.tag;
    values[first + 3] = top.leftTags;
    values[first + 4] = top.rightTags;
  }
}
