import { useState } from "react";
import type { PairFilter } from "../../../../lab/pairs/pairList.ts";
import { Card } from "../../../components/Card.tsx";
import { Notice } from "../../../components/Notice.tsx";
import { useWidth } from "../../../components/useWidth.ts";
import { formatCount, plural, shortRelation } from "../../../format.ts";
import type { OpenGraph } from "../graphStore.ts";
import { usePairs } from "./pairStore.ts";
import { adoptAmbiguousReviews, forgetReviews } from "./reviewActions.ts";
import { ReviewList } from "./ReviewList.tsx";

const SHOWN: [PairFilter["show"], string][] = [
  ["all", "All"],
  ["flagged", "Flagged"],
  ["reviewed", "Reviewed"],
  ["removed", "Left out"],
];
const NARROW = 560;
const ROW_HEIGHT = { wide: 64, narrow: 108 };

/** Offers the reviews that an earlier version of the page stored, where only the user can tell their graph. */
function AmbiguousReviews() {
  const counts = usePairs((state) => state.counts);
  if (!counts?.firstAmbiguous) return null;
  const { entities, relations } = counts.firstAmbiguous;
  const path = [entities[0].label, ...relations.map(shortRelation), entities.at(-1)!.label].join(" › ");
  return (
    <Notice>
      Not applied: {plural(counts.ambiguous, "earlier review")} with other answers than this graph has, such as{" "}
      <bdi>{path}</bdi>.{" "}
      <button type="button" className="button small" onClick={adoptAmbiguousReviews}>
        Apply to this graph
      </button>
    </Notice>
  );
}

export function ReviewCard({ graph }: { graph: OpenGraph }) {
  const { counts, saveError } = usePairs();
  const [filter, setFilter] = useState<PairFilter>({ search: "", show: "all" });
  const [ref, width] = useWidth();
  const size = width < NARROW ? "narrow" : "wide";
  const hasPairs = counts && counts.all > 0;
  const reviews = counts ? counts.reviewed + counts.removed : 0;
  return (
    <Card
      title="Review"
      className="review-card"
      actions={
        reviews > 0 && (
          <button type="button" className="button quiet small" onClick={() => forgetReviews(reviews)}>
            Forget reviews
          </button>
        )
      }
      caption={
        hasPairs &&
        (counts.generated > 0
          ? "Type to edit a question. Enter approves it and goes to the next, and Escape cancels typing. This browser keeps your reviews."
          : "These are your earlier reviews of this graph. Generate to see them among the other pairs.")
      }
    >
      {saveError && (
        <Notice tone="error">
          {saveError} Your latest reviews last only until you leave the page, so export them.
        </Notice>
      )}
      <AmbiguousReviews />
      <div ref={ref} className="stack tight" data-size={size}>
        {!hasPairs && (
          <p className="empty">Generate, and each question appears here with its answers, ready to edit.</p>
        )}
        {hasPairs && (
          <div className="card-heading">
            <div className="cluster review-filters" role="group" aria-label="Pairs to list">
              {SHOWN.map(([show, title]) => (
                <button
                  key={show}
                  type="button"
                  className="chip"
                  aria-pressed={filter.show === show}
                  onClick={() => setFilter({ ...filter, show })}
                >
                  {title} <span className="number">{formatCount(counts[show])}</span>
                </button>
              ))}
            </div>
            <input
              type="search"
              aria-label="Search pairs"
              placeholder="Search pairs"
              value={filter.search}
              onChange={({ target }) => setFilter({ ...filter, search: target.value })}
            />
          </div>
        )}
        {hasPairs && width > 0 && <ReviewList key={size} graph={graph} filter={filter} rowHeight={ROW_HEIGHT[size]} />}
      </div>
    </Card>
  );
}
