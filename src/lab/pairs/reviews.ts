import { foldName } from "../../data/knowledgeBaseNames.ts";
import type { Entity, Row } from "../../data/row.ts";
import { namesAnAnswer, type Flag, type Pair, type Topic } from "./pair.ts";

/** A person's verdict on a path: the question to use, or with no question, that the pair is to be left out. */
export interface Review extends Row {
  /** The reviewed question of a pair that was then left out. Undoing that restores it. */
  excludedQuestion?: string;
}

/** An update of stored reviews: the review to store under each `reviewKey`, or undefined to delete it. */
export type ReviewChanges = Map<string, Review | undefined>;

/** An id that only respells the label tells nothing. */
const tellingId = ({ id, label }: Entity) => (id && foldName(id) !== foldName(label) ? id : undefined);

const identity = (entity: Entity) => tellingId(entity) ?? entity.description ?? "";

const pathName = ({ entities: [subject], relations }: Row) => [subject.label, ...relations].join("\n");

/** Equal for paths with the same subject and relations, whatever their answers. */
export const reviewKey = (row: Row): string => `${pathName(row)}\n${identity(row.entities[0])}`;

/** Reviews by their paths. They still apply when the graph has gained facts, ids or descriptions. */
export class Reviews {
  private readonly byPathName = new Map<string, Map<string, Review>>();

  constructor(reviews: Iterable<Review> = []) {
    for (const review of reviews) this.add(review);
  }

  add(review: Review): void {
    const alike = this.byPathName.get(pathName(review)) ?? new Map<string, Review>();
    this.byPathName.set(pathName(review), alike.set(identity(review.entities[0]), review));
  }

  remove(review: Review): void {
    this.byPathName.get(pathName(review))?.delete(identity(review.entities[0]));
  }

  of({ row, namesake }: Topic): Review | undefined {
    const alike = this.byPathName.size > 0 ? this.byPathName.get(pathName(row)) : undefined;
    if (!alike) return undefined;
    const [subject] = row.entities;
    const exact = alike.get(identity(subject));
    if (exact || namesake || alike.size !== 1) return exact;
    const [only] = alike.values();
    return tellingId(subject) && tellingId(only.entities[0]) ? undefined : only;
  }

  *[Symbol.iterator](): Generator<Review> {
    for (const alike of this.byPathName.values()) yield* alike.values();
  }
}

/** The pair with a person's question, who has also judged whether it is clear which namesake is meant. */
export function reviewedPair(topic: Topic, question: string): Pair {
  const flags: Flag[] = namesAnAnswer(question, topic) ? ["leaksAnswer"] : [];
  return { ...topic, question, alternatives: [], flags, reviewed: true };
}
