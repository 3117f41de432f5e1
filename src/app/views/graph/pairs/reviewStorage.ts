import type { Graph } from "../../../../lab/graph.ts";
import { matchUnscopedReviews } from "../../../../lab/pairs/reviewMatching.ts";
import { reviewKey, type Review, type ReviewChanges } from "../../../../lab/pairs/reviews.ts";
import { createGraphStore } from "../../../storage/graphScope.ts";
import { saveTogether, shelf } from "../../../storage/shelf.ts";

/** A review as version 0.2.0 and earlier stored it, with no graph. `graphIds` lists the graphs that have a copy. */
type UnscopedReview = Review & { graphIds?: string[] };

const unscopedReviews = shelf<UnscopedReview>("reviews");

/** The stored reviews of the graph `graphId`, which every tab shares. */
export function createReviewStorage(graphId: string) {
  const store = createGraphStore<Review>("reviews", graphId);
  /** What storage was last known to hold. It stands in while storage cannot be read. */
  let savedReviews: ReviewChanges = new Map();
  /** Changes that are being written, or whose write has failed. They override storage until the page is left. */
  const unsavedChanges: ReviewChanges = new Map();

  async function loadReviews(): Promise<Review[]> {
    const reviews = await store.values().catch(() => undefined);
    if (reviews) savedReviews = new Map(reviews.map((review) => [reviewKey(review), review]));
    return [...new Map([...savedReviews, ...unsavedChanges]).values()].filter((review) => review !== undefined);
  }

  /** Writes `changes`, and retries any earlier ones that failed. */
  async function saveChanges(changes: ReviewChanges): Promise<void> {
    for (const [key, review] of changes) unsavedChanges.set(key, review);
    const batch = [...unsavedChanges];
    await saveTogether(batch.map(([key, review]) => (review ? store.putting(key, review) : store.deleting(key))));
    for (const [key, review] of batch) {
      savedReviews.set(key, review);
      if (unsavedChanges.get(key) === review) unsavedChanges.delete(key);
    }
  }

  /** Returns those of `reviews` whose paths have no review in this graph, as changes. */
  async function selectNewReviews(reviews: Review[]): Promise<ReviewChanges> {
    const usedKeys = new Set((await loadReviews()).map(reviewKey));
    return new Map(reviews.map((review) => [reviewKey(review), review] as const).filter(([key]) => !usedKeys.has(key)));
  }

  /** Copies `reviews` into this graph. The originals stay, since another graph may have the same facts. */
  async function adoptReviews(reviews: UnscopedReview[]): Promise<void> {
    const copies = await selectNewReviews(
      reviews.map(({ entities, relations, question }) => ({ entities, relations, question })),
    );
    const markOriginals = reviews.map((review) =>
      unscopedReviews.putting(reviewKey(review), { ...review, graphIds: [...(review.graphIds ?? []), graphId] }),
    );
    // If storage is full, the copies still apply, and the next visit migrates again.
    await saveChanges(copies);
    await saveTogether(markOriginals);
  }

  /** Returns the unscoped reviews that `graph` confirms, and the ambiguous ones that no graph has adopted. */
  async function findUnscopedReviews(graph: Graph) {
    const candidates = (await unscopedReviews.values()).filter(({ graphIds }) => !graphIds?.includes(graphId));
    const { confirmed, ambiguous } = matchUnscopedReviews(graph, candidates);
    return { confirmed, ambiguous: ambiguous.filter(({ graphIds }) => !graphIds) };
  }

  return { loadReviews, saveChanges, selectNewReviews, adoptReviews, findUnscopedReviews };
}
