import { foldName } from "../../data/knowledgeBaseNames.ts";
import type { Graph } from "../graph.ts";
import type { Topic } from "./pair.ts";
import { Reviews, type Review } from "./reviews.ts";
import { topicMaker } from "./topics.ts";

/** Returns the paths of `graph` that one of `reviews` applies to. */
export function findReviewedTopics(graph: Graph, reviews: Reviews): Topic[] {
  const hopsBySubject = new Map<string, Set<number>>();
  for (const { entities, relations } of reviews) {
    hopsBySubject.set(entities[0].label, (hopsBySubject.get(entities[0].label) ?? new Set()).add(relations.length));
  }
  if (hopsBySubject.size === 0) return [];
  const reviewedRelations = new Set([...reviews].flatMap((review) => review.relations));
  const relations = graph.relations.filter((relation) => reviewedRelations.has(relation));
  const enumerateTopics = topicMaker(graph);
  return graph.entities.flatMap(({ label }, node) => {
    const hops = hopsBySubject.get(label);
    return hops ? [...enumerateTopics(node, { hops: [...hops], relations })].filter((topic) => reviews.of(topic)) : [];
  });
}

/**
 * Finds the `reviews`, stored without a graph, that name a path of `graph`. One is `confirmed` if `graph` also has its
 * answer. An `ambiguous` one is about a fact that has changed, or about another graph's subject of the same name.
 */
export function matchUnscopedReviews<T extends Review>(graph: Graph, reviews: T[]): { confirmed: T[]; ambiguous: T[] } {
  const index = new Reviews(reviews);
  const [matched, confirmed] = [new Set<Review>(), new Set<Review>()];
  for (const topic of findReviewedTopics(graph, index)) {
    const review = index.of(topic)!;
    matched.add(review);
    if (topic.answers.map(foldName).includes(foldName(review.entities.at(-1)!.label))) confirmed.add(review);
  }
  return {
    confirmed: reviews.filter((review) => confirmed.has(review)),
    ambiguous: reviews.filter((review) => matched.has(review) && !confirmed.has(review)),
  };
}
