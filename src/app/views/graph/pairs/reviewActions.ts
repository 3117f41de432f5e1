import type { Verdict } from "../../../../lab/pairs/pairList.ts";
import type { Review } from "../../../../lab/pairs/reviews.ts";
import { messageOf, plural } from "../../../format.ts";
import { performUndoable } from "../../../store/undo.ts";
import { useGraph, whileOpen, type OpenGraph } from "../graphStore.ts";
import { recount, usePairs } from "./pairStore.ts";
import { createReviewStorage } from "./reviewStorage.ts";

/** Runs `update` on the open graph. If its write fails, the change still applies in this tab, and an error is shown. */
async function updateReviews(update: (api: OpenGraph["api"]) => Promise<unknown>): Promise<void> {
  const graph = useGraph.getState().graph!;
  await whileOpen(graph, () =>
    update(graph.api).then(
      () => usePairs.setState({ saveError: undefined }),
      (error) => usePairs.setState({ saveError: messageOf(error) }),
    ),
  );
  if (useGraph.getState().graph === graph) await recount(graph);
}

export const reviewPair = (key: string, verdict: Verdict) => updateReviews((api) => api.reviewPair(key, verdict));

export const adoptAmbiguousReviews = () => updateReviews((api) => api.adoptAmbiguousReviews());

/** Puts `reviews` back in the graph `graphId`, open or not, except where a path has been reviewed again. */
async function restoreReviews(graphId: string, reviews: Review[]): Promise<void> {
  if (useGraph.getState().graph?.summary.graphId === graphId)
    return updateReviews((api) => api.restoreReviews(reviews));
  const storage = createReviewStorage(graphId);
  await storage.saveChanges(await storage.selectNewReviews(reviews));
}

/** Deletes the review of the listed pair `key`, which is about `path`, with Undo. */
export function revertReview(key: string, path: string) {
  const { api, summary } = useGraph.getState().graph!;
  return performUndoable({
    message: `Reverted your review of ${path}.`,
    async perform() {
      const reviews = await api.getReviews(key);
      await reviewPair(key, "undo");
      return () => restoreReviews(summary.graphId, reviews);
    },
  });
}

/** Deletes the open graph's reviews, with Undo. `count` is the number that the page shows. */
export function forgetReviews(count: number) {
  const { api, summary } = useGraph.getState().graph!;
  return performUndoable({
    message: `Forgot ${plural(count, "review")} of ${summary.name}.`,
    async perform() {
      const reviews = await api.getReviews();
      await updateReviews(() => api.deleteReviews(reviews));
      return () => restoreReviews(summary.graphId, reviews);
    },
  });
}
