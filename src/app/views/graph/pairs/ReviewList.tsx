import { useCallback } from "react";
import type { PairFilter, Verdict } from "../../../../lab/pairs/pairList.ts";
import { usePagedList } from "../../../components/usePagedList.ts";
import { formatCount } from "../../../format.ts";
import { whileOpen, type OpenGraph } from "../graphStore.ts";
import { usePairs } from "./pairStore.ts";
import { reviewPair } from "./reviewActions.ts";
import { ReviewRow } from "./ReviewRow.tsx";

interface ReviewListProps {
  graph: OpenGraph;
  filter: PairFilter;
  rowHeight: number;
}

export function ReviewList({ graph, filter, rowHeight }: ReviewListProps) {
  const counts = usePairs((state) => state.counts);
  const fetchPages = useCallback(
    (filter: PairFilter, start: number, end: number) =>
      whileOpen(graph, async () => {
        const { pairs, ...place } = await graph.api.listPairs(filter, start, end);
        return { ...place, items: pairs };
      }),
    [graph],
  );
  const { scroller, total, listed, isEmpty, height, rows, refresh } = usePagedList({
    fetchPages,
    filter,
    rowHeight,
    version: counts,
  });

  const review = (key: string, verdict: Verdict) => Promise.all([reviewPair(key, verdict), refresh()]);
  const focusRow = (index: number) =>
    scroller.current?.querySelector<HTMLElement>(`[aria-posinset="${index + 1}"] textarea`)?.focus();

  return (
    <>
      <div className="review-list" ref={scroller}>
        {isEmpty && <p className="empty">No pair matches.</p>}
        <ul className="plain-list" aria-label="Pairs" style={{ height }}>
          {rows.map(({ index, item: pair, attributes }) => (
            <li key={index} {...attributes}>
              {pair && (
                <ReviewRow
                  key={pair.key}
                  pair={pair}
                  onReview={async (verdict) => void (await review(pair.key, verdict))}
                  onMove={(step) => focusRow(index + step)}
                />
              )}
            </li>
          ))}
        </ul>
      </div>
      {total > listed && (
        <p className="hint">
          The first {formatCount(listed)} of {formatCount(total)} are listed. Search finds the others, and an export
          holds them all.
        </p>
      )}
    </>
  );
}
