import { foldName } from "../../data/knowledgeBaseNames.ts";
import type { Row } from "../../data/row.ts";
import { InputError } from "../../errors.ts";
import type { Graph } from "../graph.ts";
import { asDescription } from "./namesakes.ts";
import type { Pair, Topic } from "./pair.ts";
import { findReviewedTopics } from "./reviewMatching.ts";
import { reviewedPair, reviewKey, Reviews, type Review, type ReviewChanges } from "./reviews.ts";

/** What a browser tab can hold beside the graph. */
const MOST = { pairs: 1_000_000, answers: 20_000_000 };
const ANSWERS_LISTED = 8;

export interface PairFilter {
  search: string;
  show: "all" | "flagged" | "reviewed" | "removed";
}

export interface ListedPair extends Pick<Pair, "row" | "question" | "flags" | "reviewed"> {
  key: string;
  /** The model's question. Empty for a review whose path has not been asked about since the graph was opened. */
  original: string;
  /** The first few. */
  answers: string[];
  answerCount: number;
  removed: boolean;
}

/** "undo" reverses "remove" if the pair is left out, and otherwise deletes its review. */
export type Verdict = { question: string } | "remove" | "undo";

/** The model writes a description by copying it, so as a training row a question goes without. */
function withoutDescription({ row, question, namesake }: Pair): string {
  const [{ label, description }] = row.entities;
  const aside = `${label}, ${namesake?.description ?? asDescription(description)}`;
  return question.split(`${aside},`).join(label).split(`${aside}?`).join(`${label}?`);
}

/** Returns the review of `row` that `verdict` makes of `previous`, or undefined for none. */
function applyVerdict(row: Row, previous: Review | undefined, verdict: Verdict): Review | undefined {
  if (verdict === "remove") return { ...row, excludedQuestion: previous?.question ?? previous?.excludedQuestion };
  const question =
    verdict === "undo" ? previous?.excludedQuestion : verdict.question.replace(/[\t\r\n\u00a0]+/g, " ").trim();
  return question ? { ...row, question } : undefined;
}

/** A graph's generated pairs, seen through a person's reviews. The reviews outlast each generation. */
export class PairList {
  private readonly graph: Graph;
  private reviews = new Reviews();
  /** The model's pair for each path of this graph that has a review. */
  private underReview = new Map<string, Pair>();
  /** Pairs that are not among `generated`. Those with a review are listed and exported after them. */
  private readonly ungenerated = new WeakSet<Pair>();
  private generated: Pair[] = [];
  private counted = { flagged: 0, answers: 0 };
  private readonly handedOut = new Map<string, Pair>();
  /** A pair stays in the list while it is edited, also if it no longer matches. */
  private matches?: { filter: string; pairs: Pair[]; scanned: number; reviewedPairs?: Pair[] };

  constructor(graph: Graph, reviews: Review[]) {
    this.graph = graph;
    this.replaceReviews(reviews);
  }

  /** Replaces all reviews. The generated pairs stay. */
  replaceReviews(reviews: Review[]): void {
    this.reviews = new Reviews(reviews);
    const toPair = (topic: Topic): Pair => ({ ...topic, question: "", alternatives: [], flags: [], reviewed: false });
    const pairs = findReviewedTopics(this.graph, this.reviews).map(toPair);
    for (const pair of pairs) this.ungenerated.add(pair);
    const generatedPairs = this.generated.filter((pair) => this.reviews.of(pair));
    this.underReview = new Map(pairs.concat(generatedPairs).map((pair) => [reviewKey(pair.row), pair]));
    this.matches = undefined;
  }

  clear(): void {
    for (const pair of [...this.underReview.values(), ...this.handedOut.values()]) this.ungenerated.add(pair);
    this.generated = [];
    this.counted = { flagged: 0, answers: 0 };
    this.matches = undefined;
  }

  /** Throws InputError when the list is full. */
  add(pairs: Pair[]): void {
    if (this.matches) this.matches.reviewedPairs = undefined;
    for (const pair of pairs) {
      if (this.generated.length >= MOST.pairs || (this.counted.answers += pair.answers.length) > MOST.answers) {
        throw new InputError(
          `The page holds at most ${MOST.pairs / 1e6} million pairs with ${MOST.answers / 1e6} million answers, so it ` +
            "stopped here. The command ktg generate --hops has no such limit.",
        );
      }
      this.generated.push(pair);
      if (pair.flags.length > 0) this.counted.flagged++;
      const key = reviewKey(pair.row);
      if (this.reviews.of(pair)) this.underReview.set(key, pair);
      if (this.handedOut.has(key)) this.handedOut.set(key, pair);
    }
  }

  private getUngeneratedPairs = (): Pair[] =>
    [...this.underReview.values()].filter((pair) => this.ungenerated.has(pair));

  /** Undefined for a pair that is left out. */
  private asReviewed(pair: Pair): Pair | undefined {
    const review = this.reviews.of(pair);
    if (!review) return pair;
    return review.question ? reviewedPair(pair, review.question) : undefined;
  }

  counts(): Record<PairFilter["show"] | "generated", number> {
    const removed = [...this.underReview.values()].filter((pair) => !this.reviews.of(pair)!.question).length;
    const { flagged } = this.counted;
    const reviewed = this.underReview.size - removed;
    const generated = this.generated.length;
    return { all: generated + this.getUngeneratedPairs().length, generated, flagged, reviewed, removed };
  }

  private matching({ search, show }: PairFilter): Pair[] {
    const filter = `${show} ${search}`;
    if (this.matches?.filter !== filter) this.matches = { filter, pairs: [], scanned: 0 };

    const terms = foldName(search).split(" ").filter(Boolean);
    const isShown = (pair: Pair) =>
      show === "flagged" ? pair.flags.length > 0 : show === "all" || !this.asReviewed(pair) === (show === "removed");
    const holdsTerms = (pair: Pair) => {
      const { question } = this.asReviewed(pair) ?? pair;
      const text = foldName(
        [question, pair.row.entities[0].label, ...pair.row.relations, pair.answers.join(" ")].join(" "),
      );
      return terms.every((term) => text.includes(term));
    };
    const isMatch = (pair: Pair) => isShown(pair) && (terms.length === 0 || holdsTerms(pair));
    if (show === "reviewed" || show === "removed") {
      return (this.matches.reviewedPairs ??= [...this.underReview.values()].filter(isMatch));
    }
    for (; this.matches.scanned < this.generated.length; this.matches.scanned++) {
      const pair = this.generated[this.matches.scanned];
      if (isMatch(pair)) this.matches.pairs.push(pair);
    }
    if (show === "flagged") return this.matches.pairs;
    return this.matches.pairs.concat((this.matches.reviewedPairs ??= this.getUngeneratedPairs().filter(isMatch)));
  }

  list(filter: PairFilter, start: number, end: number): { total: number; start: number; pairs: ListedPair[] } {
    const matches = this.matching(filter);
    const pairs = matches.slice(start, end).map((found): ListedPair => {
      const key = reviewKey(found.row);
      const pair = this.underReview.get(key) ?? found;
      this.handedOut.set(key, pair);
      const shown = this.asReviewed(pair);
      const { row, question, flags, reviewed, answers } = shown ?? pair;
      const listed = { answers: answers.slice(0, ANSWERS_LISTED), answerCount: answers.length };
      return { key, row, question, flags, reviewed, original: pair.question, removed: !shown, ...listed };
    });
    return { total: matches.length, start, pairs };
  }

  /** Reviews the listed pair `key`. Returns the changes to store. */
  review(key: string, verdict: Verdict): ReviewChanges {
    const pair = this.handedOut.get(key)!;
    const previous = this.reviews.of(pair);
    const next = applyVerdict(pair.row, previous, verdict);
    const changes: ReviewChanges = new Map();
    if (previous) {
      this.reviews.remove(previous);
      changes.set(reviewKey(previous), undefined);
    }
    if (next) {
      this.reviews.add(next);
      this.underReview.set(key, pair);
      changes.set(key, next);
    } else this.underReview.delete(key);
    return changes;
  }

  /** Returns the reviews that apply to this version of the graph, or only that of the listed pair `key`. */
  getReviews(key?: string): Review[] {
    const pairs = key === undefined ? [...this.underReview.values()] : [this.handedOut.get(key)!];
    return pairs.flatMap((pair) => this.reviews.of(pair) ?? []);
  }

  /** Whether `reviews` are exactly the current ones, in any order. */
  hasSameReviews(reviews: Review[]): boolean {
    const serialise = (all: Review[]) =>
      all
        .map((review) => JSON.stringify(review))
        .sort()
        .join("\n");
    return serialise(reviews) === serialise([...this.reviews]);
  }

  /** The pairs as reviewed, in order, without those that are left out. */
  *finalPairs(withFlagged: boolean): Generator<Pair> {
    for (const generated of this.generated.concat(this.getUngeneratedPairs())) {
      const pair = this.asReviewed(generated);
      if (pair && (withFlagged || pair.reviewed || pair.flags.length === 0)) yield pair;
    }
  }

  /** Every question that was edited or approved, as rows to train on. */
  reviewedRows(): Row[] {
    const pairs = [...this.underReview.values()].flatMap((pair) => this.asReviewed(pair) ?? []);
    return pairs.map((pair) => ({ ...pair.row, question: withoutDescription(pair) }));
  }
}
